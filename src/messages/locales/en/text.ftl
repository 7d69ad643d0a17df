
## Reading and exporting text
