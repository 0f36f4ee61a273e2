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
      properties:
        state: {$ref: '#/components/schemas/State'}
        history: {type: array, items: {$ref: '#/components/schemas/State'}}
        answer: {enum: [yes, no, 200, unspecified, '']}
    State: {type: string, enum: [running, shut-down]}
