"""Spanish numbers take a decimal point, as the Academies advise. A comma would also break SVG."""

DECIMAL_SEPARATOR = "."
