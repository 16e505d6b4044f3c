package poses

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/shortsbench/shorts/internal/model"
)

// stored is a header's "company" as takes hold it.
const stored = `{"choices":[{"frame":0,"actor":0,"player":[0,0,1],"posts":[{"at":[1,0,0],"rating":0.5,"ahead":[1,0,1.5]},` +
	`{"at":[2,0,0],"ahead":[2,0,1.5],"failed":2,"reach":0.4},{"at":[0,1,0],"wall":[0,0,1]}],"best":0}],` +
	`"routes":[{"through":[[0,0,0],[0,0,9]],"waits":[4,9]}],"leads":[{"frame":0,"actor":0,"led":0,"route":0,"player":1,"point":4,"next":1}],` +
	`"covers":[{"frame":0,"corners":[[0,0,0],[1,0,0],[1,0,1],[0,0,1]],"player":[2,0,0],"probe":[1,0,0],"pressed":true}]}`

func reopen(t *testing.T, company string) (*Film, error) {
	t.Helper()
	f := New([]string{"a"})
	f.Times = []float64{0}
	f.Add(&model.Pose{})
	if err := json.Unmarshal([]byte(company), &f.Company); err != nil {
		t.Fatal(err)
	}
	data, err := f.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return Decode(data)
}

func TestWhatCompanionsHadInMindIsKept(t *testing.T) {
	f, err := reopen(t, stored)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(f.Company); string(got) != stored {
		t.Errorf("got %s", got)
	}
}

func TestADamagedCompanyIsRefused(t *testing.T) {
	for _, key := range []string{`"best":`, `"actor":`, `"led":`, `"route":`, `"next":`} {
		if _, err := reopen(t, strings.NewReplacer(key+"0", key+"7", key+"1", key+"7").Replace(stored)); err == nil {
			t.Errorf("%s7 was accepted", key)
		}
	}
}
