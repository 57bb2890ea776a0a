"""Tables, scenes and boards. They paint, and emit what the user did."""
