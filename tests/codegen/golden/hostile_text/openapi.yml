openapi: 3.0.0
paths:
  /things:
    post:
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
      responses: {'204': {}}
components:
  schemas:
    Thing:
      description: "*/ int escaped; /* and a trigraph ??/\nand a last backslash \\"
      properties:
        mode:
          description: "\"Quoted\", <b>|`marked`</b>, \u202e reversed, \0 and caf\xe9 \U0001F600"
          enum: ['a"b', 'c\', 'd??/', '*/e']
