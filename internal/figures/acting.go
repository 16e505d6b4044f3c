package figures

var actingEvents = []string{}
