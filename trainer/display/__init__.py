"""Cards, chips, the chart and text as styled lines, for any terminal output to draw. Pure."""
