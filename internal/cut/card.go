package cut

// Card is a formula, a chart or the like, with its figures filled in.
type Card struct{}
