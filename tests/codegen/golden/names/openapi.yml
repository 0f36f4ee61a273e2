openapi: 3.0.0
paths:
  /things:
    post:
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
components:
  schemas:
    Thing:
      properties:
        public: {type: boolean}
        stdin: {type: string}
        templateID: {type: string}
        memoryMB: {type: integer}
        2fa: {type: boolean}
