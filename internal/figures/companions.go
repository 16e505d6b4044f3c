package figures

var companionEvents = []string{}
