"""Reading OpenAPI, protobuf and bindings.yml into the model."""
