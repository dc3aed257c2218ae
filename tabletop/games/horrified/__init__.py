"""The rules of Horrified. Ids such as HO-11 are those of boards/horrified/rules.md."""
