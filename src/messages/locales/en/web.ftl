
## The web page
