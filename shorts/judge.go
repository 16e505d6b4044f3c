package shorts

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/shortsbench/shorts/bench/take"
	"github.com/shortsbench/shorts/internal/whole"
	"github.com/shortsbench/shorts/shorts/internal/score"
	"github.com/shortsbench/shorts/voices"
)

func (r *reel) point() string  { return r.script.Point.In(r.script.Lang) }
func (r *reel) canJudge() bool { return r.core != nil && r.core.Live() }

// ratingFile lies beside a take, so that its score does not change from one command to the next.
func (r *reel) ratingFile(dir string) string {
	return fmt.Sprintf("%s.judged-%.4x.json", dir, sha256.Sum256([]byte(r.point())))
}

// judge takes the live model's rating into a score. Until there is one, the take counts as middling.
func (r *reel) judge(ctx context.Context, t *take.Take, s *summary) error {
	if r.core == nil || !thinks(r.core.Engines()) || r.point() == "" || len(s.Score.Faults) > 0 {
		return nil
	}
	var rating int
	data, err := os.ReadFile(r.ratingFile(t.Dir))
	s.Unjudged = err != nil || json.Unmarshal(data, &rating) != nil
	if s.Unjudged && r.canJudge() {
		rating, err = r.core.Judge(ctx, r.point(), score.Transcript(t))
		if fault := new(voices.Fault); errors.As(err, &fault) {
			s.Warning = fmt.Sprintf("%s counts as 5 of 10 until the judge rates it: %v", filepath.Base(t.Dir), err)
		} else if err != nil {
			return err
		} else if s.Unjudged, err = false, whole.Write(r.ratingFile(t.Dir), fmt.Appendln(nil, rating)); err != nil {
			return err
		}
	}
	if !s.Unjudged {
		s.Score.Judged(rating)
		return nil
	}
	s.Score.Judged(5)
	s.Score.Reasons = append(s.Score.Reasons, "the judge has not seen it yet, and 5 stands in for its rating")
	return nil
}
