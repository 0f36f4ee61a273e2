openapi: 3.0.0
paths:
  /shops/{shopID}/orders:
    post:
      parameters:
      - name: shopID
        in: path
        schema:
          type: string
      - name: rush
        in: query
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Order'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Store'
components:
  schemas:
    Order:
      properties:
        item:
          type: string
        note:
          type: string
          nullable: true
        state:
          $ref: '#/components/schemas/State'
    State:
      enum:
      - shut
    Store:
      properties:
        state:
          $ref: '#/components/schemas/State'
        size:
          enum:
          - small
          - large
        door:
          type: string
        owner:
          type: string
  securitySchemes:
    Key:
      type: apiKey
      in: header
      name: Shop-Key
    Team:
      type: apiKey
      in: header
      name: X-Team-ID
