"""Reading an owner's deck mix: a typed list, a spreadsheet's CSV, or JSON.

Every line and field is understood, or is plainly a title, a note or a total, or is refused by its line.
"""

__all__: list[str] = []
