title: Coni e caldo
