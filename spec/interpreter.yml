# E2B publishes no spec for this server. The routes and fields are those of its source and of its
# official client; the schema names and descriptions are this project's.
openapi: 3.0.0
info:
  title: E2B code interpreter
  version: 0.1.0
  description: The Jupyter front end on port 49999 of sandboxes made from code-interpreter-v1.

paths:
  /health:
    get:
      summary: Probe the interpreter
      responses:
        '200':
          description: The string OK.
          content:
            application/json: {schema: {type: string}}

  /execute:
    post:
      summary: Run code and stream what it produces
      # The server does not check the token: it uses it to fetch the sandbox's variables from envd.
      security:
        - AccessTokenAuth: []
        - {}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ExecuteRequest'}}
      responses:
        '200':
          description: One event on each line. The server sends no Content-Type.
          content:
            application/x-ndjson: {schema: {$ref: '#/components/schemas/Event'}}
        '400': {$ref: '#/components/responses/400'}
        '404': {$ref: '#/components/responses/404'}
        '422': {$ref: '#/components/responses/422'}
        '500': {$ref: '#/components/responses/500'}

  /contexts:
    get:
      summary: List contexts
      responses:
        '200':
          description: Every context, the default ones included.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Context'}}
    post:
      summary: Start a context
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ContextRequest'}}
      responses:
        '200':
          description: The new context.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Context'}}
        '422': {$ref: '#/components/responses/422'}
        '500': {$ref: '#/components/responses/500'}

  /contexts/{contextID}:
    delete:
      summary: Shut a context down
      parameters:
        - $ref: '#/components/parameters/contextID'
      responses:
        '200': {description: The context is gone. The body is a JSON null.}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

  /contexts/{contextID}/restart:
    post:
      summary: Restart a context
      parameters:
        - $ref: '#/components/parameters/contextID'
      responses:
        '200': {description: The context is fresh. The body is a JSON null.}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

components:
  securitySchemes:
    AccessTokenAuth: {type: apiKey, in: header, name: X-Access-Token}

  parameters:
    contextID:
      name: contextID
      in: path
      required: true
      description: The context's id, as given when it was created or listed.
      schema: {type: string}

  responses:
    '400':
      description: Both a context and a language were given.
      content:
        text/plain: {schema: {type: string}}
    '404':
      description: There is no such context.
      content:
        text/plain: {schema: {type: string}}
    '422':
      description: The body is malformed.
      content:
        application/json: {schema: {$ref: '#/components/schemas/ValidationError'}}
    '500':
      description: The kernel could not be started or controlled.
      content:
        text/plain: {schema: {type: string}}

  schemas:
    ValidationError:
      type: object
      description: Why a body was refused.
      properties:
        detail: {description: 'The faults, each with its place and a message.'}

    ExecuteRequest:
      type: object
      description: Code to run, and where to run it.
      required: [code]
      properties:
        code:
          type: string
          description: Source to run as one notebook cell. Its last expression is the main result.
        context_id:
          type: string
          description: Context to run in. Give this or language, never both.
        language:
          type: string
          description: >-
            Run in the default context of this language: python, javascript, typescript, r, java or
            bash. With neither this nor context_id, the code is Python.
        env_vars:
          type: object
          description: Environment variables that hold for this run only.
          additionalProperties: {type: string}

    ContextRequest:
      type: object
      description: Settings for a new context.
      properties:
        language:
          type: string
          default: python
          description: One of python, javascript, typescript, r, java and bash.
        cwd:
          type: string
          default: /home/user
          description: Directory that its code runs in.

    Context:
      type: object
      description: A kernel, which keeps variables and imports from one run to the next.
      required: [id, language, cwd]
      properties:
        id: {type: string}
        language: {type: string}
        cwd: {type: string, description: Directory that it started in.}

    Event:
      description: One line of a run's reply. Readers should skip types that they do not know.
      oneOf:
        - $ref: '#/components/schemas/ExecutionCount'
        - $ref: '#/components/schemas/Output'
        - $ref: '#/components/schemas/Result'
        - $ref: '#/components/schemas/ExecutionError'
        - $ref: '#/components/schemas/KeepAlive'
        - $ref: '#/components/schemas/EndOfExecution'
      discriminator:
        propertyName: type
        mapping:
          number_of_executions: '#/components/schemas/ExecutionCount'
          stdout: '#/components/schemas/Output'
          stderr: '#/components/schemas/Output'
          result: '#/components/schemas/Result'
          error: '#/components/schemas/ExecutionError'
          keepalive: '#/components/schemas/KeepAlive'
          end_of_execution: '#/components/schemas/EndOfExecution'

    ExecutionCount:
      type: object
      description: The cell's number, normally the first event.
      required: [type, execution_count]
      properties:
        type: {type: string, enum: [number_of_executions]}
        execution_count:
          type: integer
          description: Runs in this context so far, this one included.

    Output:
      type: object
      description: Something that the code printed.
      required: [type, text]
      properties:
        type: {type: string, enum: [stdout, stderr]}
        text: {type: string, description: A piece of output that need not be a whole line.}
        timestamp: {description: 'When it was printed: ISO 8601 text, or Unix nanoseconds.'}

    Result:
      type: object
      description: A value or a display, in each format that the kernel has for it.
      required: [type]
      properties:
        type: {type: string, enum: [result]}
        is_main_result:
          type: boolean
          description: True for the cell's own value, false for something displayed on the way.
        text: {type: string, description: As plain text without its enclosing quotes.}
        html: {type: string}
        markdown: {type: string}
        svg: {type: string}
        latex: {type: string}
        javascript: {type: string}
        png: {type: string, description: A PNG image in base64.}
        jpeg: {type: string, description: A JPEG image in base64.}
        pdf: {type: string, description: A PDF document in base64.}
        json: {description: As a JSON value.}
        data: {description: The contents of a data frame.}
        chart: {description: 'The type, title, axes and elements of a plot.'}
        extra: {description: Any other formats by MIME type.}

    ExecutionError:
      type: object
      description: An exception in the code, or a run that the server had to abandon.
      required: [type, name, value, traceback]
      properties:
        type: {type: string, enum: [error]}
        name:
          type: string
          description: >-
            The exception's class. The server's own are ContextRestarting, ExecutionAborted,
            WebSocketError and UnexpectedEndOfExecution.
        value: {type: string, description: The exception's message.}
        traceback: {type: string, description: The whole stack trace as one string.}

    KeepAlive:
      type: object
      description: Sent after every five seconds of silence.
      required: [type]
      properties:
        type: {type: string, enum: [keepalive]}

    EndOfExecution:
      type: object
      description: The last event of a run.
      required: [type]
      properties:
        type: {type: string, enum: [end_of_execution]}
