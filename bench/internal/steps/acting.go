package steps

var actingKinds = map[string]func() Action{}
