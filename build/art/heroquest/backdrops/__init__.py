"""The wide pictures: the box lid, the endings, the armoury and the quests."""
