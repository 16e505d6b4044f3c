package queue

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"
	_ "modernc.org/sqlite" // the driver called "sqlite"

	"github.com/shortsbench/shorts/internal/diag"
)

// client is the part of River's that is the same for every database.
type client interface {
	ID() string
	Start(context.Context) error
	StopAndCancel(context.Context) error
	InsertMany(context.Context, []river.InsertManyParams) ([]*rivertype.JobInsertResult, error)
	JobList(context.Context, *river.JobListParams) (*river.JobListResult, error)
}

var silent = slog.New(slog.DiscardHandler)

// Check makes sure that the PostgreSQL of a URL answers.
func Check(ctx context.Context, address string) error {
	pool, err := dial(ctx, address)
	if err == nil {
		pool.Close()
	}
	return err
}

func dial(ctx context.Context, address string) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil || !strings.HasPrefix(address, "postgres://") && !strings.HasPrefix(address, "postgresql://") {
		return nil, diag.Usage("the queue is a URL such as postgres://user@host/database") // and may hold a password, so it is not repeated
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithTimeout(ctx, 30*time.Second)
	defer stop()
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("the queue's PostgreSQL does not answer: %w", err)
	}
	return pool, nil
}

func (q *Queue) connect(ctx context.Context, config *river.Config) error {
	if q.URL != "" {
		pool, err := dial(ctx, q.URL)
		if err != nil {
			return err
		}
		q.disconnect = pool.Close
		return attach(ctx, q, riverpgxv5.New(pool), config)
	}
	path := filepath.Join(q.Dir, "queue.db")
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)"}
	db, err := sql.Open("sqlite", file.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	q.disconnect = func() { _ = db.Close() } // every write is committed by then
	if err := attach(ctx, q, riversqlite.New(db), config); err != nil {
		return fmt.Errorf("%s: %w; if it is damaged, delete it, which loses no work", path, err)
	}
	return nil
}

// attach brings the tables up to date, one process at a time, and makes the client.
func attach[Tx any](ctx context.Context, q *Queue, driver riverdriver.Driver[Tx], config *river.Config) error {
	lock := flock.New(filepath.Join(filepath.Dir(q.Dir), ".migrating"))
	defer lock.Close()
	_, lockErr := lock.TryLockContext(ctx, 20*time.Millisecond)
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: silent})
	if err = errors.Join(lockErr, err); err != nil {
		return err
	}
	if _, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("making the queue's tables: %w", err)
	}
	q.exec = driver.GetExecutor().Exec
	q.client, err = river.NewClient(driver, config)
	return err
}
