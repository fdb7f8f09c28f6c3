title: Shops
exercises:
  - shops.yaml
