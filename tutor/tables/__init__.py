"""Reading CSV files and workbooks."""
