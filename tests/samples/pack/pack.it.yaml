title: La statistica di un chiosco
skills:
  doubling: Raddoppiare un numero
units:
  fit: Adattare una retta
