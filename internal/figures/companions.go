package figures

var companionEvents = []string{"sprint", "sneak", "stuck", "bump", "mount", "dismount", "follow", "post", "state",
	"lead", "band", "waiting", "move_on", "turn_back", "arrival", "cover", "share", "unshare"}
