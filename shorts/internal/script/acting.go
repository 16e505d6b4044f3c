package script

// Acting are the keys that show what characters feel.
type Acting struct{}
