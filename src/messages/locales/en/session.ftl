
## Playing a game
