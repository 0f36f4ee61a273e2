openapi: 3.0.0
paths:
  /things:
    delete:
      requestBody:
        content: {application/json: {schema: {type: array, items: {type: string}}}}
      responses:
        200: {content: {text/plain: {}}}
        201: {content: {text/plain: {}}}
        204: {}
    put:
      requestBody:
        content:
          application/octet-stream: {}
          multipart/form-data: {schema: {properties: {file: {type: string, format: binary}}}}
      responses:
        200: {content: {application/octet-stream: {}}}
    post:
      requestBody:
        content:
          multipart/form-data: {schema: {properties: {file: {type: string, format: binary}}}}
      responses:
        200: {content: {application/x-ndjson: {schema: {type: object}}}}
