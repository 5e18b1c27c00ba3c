"""WordFren's template tags: parts of its pages that fetch what they show."""
