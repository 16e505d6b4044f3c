package figures

var actingEvents = []string{"overheard", "action", "refusal", "give", "unsheathe", "sheathe", "react", "chore", "save", "load",
	"temper", "ending", "spell", "rise", "fade", "picture"}
