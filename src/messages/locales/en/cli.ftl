
## The command line
