package script

import "github.com/shortsbench/shorts/internal/conf"

// Acting are the keys that show what characters feel.
type Acting struct {
	Patience bool      `json:"patience"` // a meter for each temper
	Epilogue conf.Text `json:"epilogue"` // the words on an ending's final picture
}
