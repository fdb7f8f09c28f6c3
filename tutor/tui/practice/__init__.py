"""The practice and quiz screens, and the widgets that show a page and take an answer."""
