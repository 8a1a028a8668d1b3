"""Usage: validate.py SCHEMA FILE...  Prints `valid` or `invalid` for each YAML file."""
import json
import sys

import jsonschema
import yaml


def defaults_in(schema):
    """Every subschema that states a default."""
    if isinstance(schema, dict):
        if "default" in schema:
            yield schema
        for inner in schema.values():
            yield from defaults_in(inner)


def main(schema_path, *paths):
    with open(schema_path, encoding="utf-8") as file:
        schema = json.load(file)
    jsonschema.Draft7Validator.check_schema(schema)
    for rule in defaults_in(schema):
        whole = {**rule, "definitions": schema["definitions"]}
        jsonschema.Draft7Validator(whole).validate(rule["default"])
    validator = jsonschema.Draft7Validator(schema)
    for path in paths:
        with open(path, encoding="utf-8") as file:
            print("valid" if validator.is_valid(yaml.safe_load(file)) else "invalid")


main(*sys.argv[1:])
