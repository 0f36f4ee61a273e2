# Generated from spec/ by codegen/. Do not edit: run ./dev regen.
set(E2B_SOVERSION 2)
