openapi: 3.0.0
paths:
  /things:
    post:
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
components:
  schemas:
    Thing:
      oneOf: [{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/Dog'}]
      discriminator:
        propertyName: type
        mapping: {cat: '#/components/schemas/Cat'}
    Cat:
      required: [type, lives]
      properties: {type: {type: string}, lives: {type: integer}}
    Dog:
      properties: {type: {type: string}, breed: {type: string}}
