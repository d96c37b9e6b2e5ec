"""Workbooks. calamine reads their values, once a survey has found what it would miss or could not bear.

It gives an empty string for an error and for a formula with no stored value, and knows no formulas, nor merged cells
in .ods. It also allots memory by the positions and counts that a file states, and ends the process if that fails. So
each format's survey lists those cells and measures each sheet, and calamine is handed only the parts surveyed.
"""
