package cut

// Video says how a file is fitted into a pane.
type Video struct{}
