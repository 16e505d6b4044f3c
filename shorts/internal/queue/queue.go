// Package queue hands a batch's jobs to its workers, through River on SQLite or PostgreSQL.
//
// The queue only says whose turn it is. What is done is on disk, so a job may be
// run twice, or lost and added again, without harm.
package queue

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// Job is one stage of one script. Several lanes of a stage may run at once.
type Job struct {
	Batch  string `json:"batch"`
	Stage  string `json:"stage"`
	Script int    `json:"script"`
	Lane   int    `json:"lane"`
}

// Kind implements river.JobArgs. It ends in the version of the arguments' format.
func (Job) Kind() string { return "shorts_job_1" }

// Done is what a job that needs no other turn returns.
const Done time.Duration = -1

// longestWait stays under River's scheduling interval, so that a waiting job needs no leader to come back.
const longestWait = 4 * time.Second

// Config describes one process's share of a batch.
type Config struct {
	URL string // of a PostgreSQL; with none the queue is a file in Dir
	Dir string // the batch's folder, which every worker can reach
	// Batch tells its jobs from any other's in the database.
	Batch string
	// Limits are how many jobs of each stage this process runs at once. It may be 0.
	Limits map[string]int
	// Work runs a job, and says how soon it wants another turn, or Done.
	Work func(context.Context, Job) time.Duration
}

// Queue is a connection, and the workers that use it.
type Queue struct {
	Config
	client     client
	exec       func(ctx context.Context, sql string, args ...any) error
	disconnect func()
	alive      *flock.Flock
	started    bool

	mu sync.Mutex
	// strays counts the looks at which a job that the database gives to this process was not running here. One that runs is -1.
	strays map[int64]int
}

var unfinished = []rivertype.JobState{rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRetryable,
	rivertype.JobStateRunning, rivertype.JobStateScheduled}

// Open connects, and starts working.
func Open(ctx context.Context, c Config) (*Queue, error) {
	q := &Queue{Config: c, disconnect: func() {}, strays: map[int64]int{}}
	config := &river.Config{ID: rand.Text(), Logger: silent, JobTimeout: -1, Workers: river.NewWorkers(), Queues: map[string]river.QueueConfig{},
		FetchCooldown: 10 * time.Millisecond, FetchPollInterval: 250 * time.Millisecond}
	river.AddWorker(config.Workers, river.WorkFunc(q.work))
	for stage, limit := range c.Limits {
		if limit > 0 {
			config.Queues[q.name(stage)] = river.QueueConfig{MaxWorkers: limit}
		}
	}
	q.alive = q.pulse(config.ID)
	err := os.MkdirAll(filepath.Dir(q.alive.Path()), 0o755)
	if err == nil {
		err = q.alive.Lock()
	}
	if err == nil {
		err = q.connect(ctx, config)
	}
	if err == nil && len(config.Queues) > 0 {
		err = q.client.Start(context.WithoutCancel(ctx))
		q.started = err == nil
	}
	if err != nil {
		q.Close()
		return nil, err
	}
	return q, nil
}

func (q *Queue) name(stage string) string { return "shorts_" + stage + "_" + q.Batch }

// pulse is the file that a worker keeps locked for as long as it lives.
func (q *Queue) pulse(worker string) *flock.Flock {
	return flock.New(filepath.Join(q.Dir, "workers", filepath.Base(worker)))
}

func (q *Queue) work(ctx context.Context, job *river.Job[Job]) error {
	q.mu.Lock()
	q.strays[job.ID] = -1
	q.mu.Unlock()
	defer func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		delete(q.strays, job.ID)
	}()
	if wait := q.Work(ctx, job.Args); wait != Done {
		return river.JobSnooze(min(wait, longestWait))
	}
	return nil
}

// Keep sees to it that each of these jobs is queued or running, and takes back those of workers that have died.
func (q *Queue) Keep(ctx context.Context, jobs []Job) error {
	var names []string
	for stage := range q.Limits {
		names = append(names, q.name(stage))
	}
	list, err := q.client.JobList(ctx, river.NewJobListParams().Queues(names...).States(unfinished...).First(10_000))
	if err != nil {
		return err
	}
	there := map[Job]bool{}
	for _, row := range list.Jobs {
		var job Job
		err = errors.Join(err, json.Unmarshal(row.EncodedArgs, &job))
		// River itself rescues a job only by its age, which would have to be more than the longest render.
		if there[job] = true; row.State == rivertype.JobStateRunning && q.abandoned(row) {
			err = errors.Join(err, q.exec(ctx, fmt.Sprintf(
				"UPDATE river_job SET state = 'available' WHERE id = %d AND state = 'running' AND attempt = %d", row.ID, row.Attempt)))
		}
	}
	var missing []river.InsertManyParams
	for _, job := range jobs {
		if job.Batch = q.Batch; !there[job] {
			missing = append(missing, river.InsertManyParams{Args: job,
				InsertOpts: &river.InsertOpts{Queue: q.name(job.Stage), UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: unfinished}}})
		}
	}
	for some := range slices.Chunk(missing, 500) {
		_, insertErr := q.client.InsertMany(ctx, some)
		err = errors.Join(err, insertErr)
	}
	return err
}

// abandoned says whether nobody is running a job that the database says is running.
func (q *Queue) abandoned(row *rivertype.JobRow) bool {
	if len(row.AttemptedBy) == 0 {
		return true
	}
	if worker := row.AttemptedBy[len(row.AttemptedBy)-1]; worker != q.client.ID() {
		pulse := q.pulse(worker)
		defer pulse.Close()
		dead, _ := pulse.TryLock() // what cannot be told now is told next time
		return dead
	}
	// It is about to start or has just ended, unless the database was away when it ended.
	const patience = 30
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.strays[row.ID] >= 0 {
		q.strays[row.ID]++
	}
	return q.strays[row.ID] > patience
}

// Close cancels the jobs that are running here, which go back to the queue.
func (q *Queue) Close() {
	if q.started {
		ctx, stop := context.WithTimeout(context.Background(), 20*time.Second)
		defer stop()
		_ = q.client.StopAndCancel(ctx) // a job that is not given back is taken back, since its worker is gone
	}
	q.disconnect()
	_ = errors.Join(q.alive.Close(), os.Remove(q.alive.Path())) // a leftover says the same as no file
}
