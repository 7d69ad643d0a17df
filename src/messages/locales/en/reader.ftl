
## Reading images
