version: 1
hosts:
  api:
    kind: api
    url: https://shops.{domain}
    variable: E2B_SHOPS_URL
    credential: Key
    files:
      openapi.yml: api
  till:
    kind: sandbox
    port: 1
    files:
      till.proto: till
operations:
  api:
    GET /shops:
      id: shops.list
      risk: read
      paging:
        offset: skip
    POST /shops/{shopID}/orders:
      id: shops.order
      risk: write
      formerly:
      - shops.buy
  till:
    POST /Till/Ring:
      id: till.ring
      risk: write
fields:
  api: {}
