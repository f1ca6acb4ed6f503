"""Documents on pages, for a PDF or a printer. These modules load Qt."""
