"""Tables and Documents as files. Only the PDF modules load Qt."""
