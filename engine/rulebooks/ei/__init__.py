"""Extra Innings, by Jack Kavanagh: three dice, and ratings that anyone can work out."""
