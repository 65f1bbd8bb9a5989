package colours

import (
	"sync"

	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
)

// A search places the queens of one colour, breadth first. It keeps the positions
// after each row, so that a later call need not repeat the rows that it begins with.
type search struct {
	*workspace
	rows   []kernel.Row
	levels [MaxSize + 1]level // levels[i] has the first i rows filled
}

// A level is positions that have the same rows filled. None of its pages is empty.
type level []*kernel.Page

// A workspace is what the two searches of a worker share.
type workspace struct {
	*plan
	work                 float64      // the positions that the kernels have taken, for an estimate
	table                kernel.Table // all 0 between uses
	majorList, minorList rowList
	scratch              kernel.Page
	endings              kernel.Endings
	spare                []*kernel.Page
	maxPages             int // of a level that is grown whole
	kind                 kernel.Kind
	stop                 <-chan struct{} // once closed, searches may come out short
}

// maxPages bounds the memory of a search, which keeps at most 30 levels of this size
// and one that is 16 times as large: 440 MB. Only boards past 25 rows reach it.
const maxPages = 24

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (pl *plan) newWorkspace(kind kernel.Kind, stop <-chan struct{}) *workspace {
	w := workspaces.Get().(*workspace)
	w.plan, w.kind, w.stop, w.maxPages, w.work = pl, kind, stop, maxPages, 0
	return w
}

func (w *workspace) newPage() *kernel.Page {
	if len(w.spare) == 0 {
		return new(kernel.Page)
	}
	page := w.spare[len(w.spare)-1]
	w.spare, page.Len = w.spare[:len(w.spare)-1], 0
	return page
}

// roots returns a position with no queens for each set of open columns.
func (w *workspace) roots(open []uint32) *kernel.Page {
	page := w.newPage()
	page.Len = copy(page.Open[:], open)
	clear(page.Rising[:page.Len])
	clear(page.Falling[:page.Len])
	return page
}

// grow appends to dst each way to add a queen in row to a position of src.
func (w *workspace) grow(dst, src level, row *kernel.Row) level {
	page := w.newPage()
	for _, parents := range src {
		w.work += float64(parents.Len)
		for from := 0; from < parents.Len && !parallel.Stopped(w.stop); {
			if page.Full() {
				dst, page = append(dst, page), w.newPage()
			}
			from = w.kind.Grow(page, parents, &w.scratch, from, row)
		}
	}
	if page.Len == 0 {
		w.spare = append(w.spare, page)
		return dst
	}
	return append(dst, page)
}

// start forgets the earlier positions, and begins again from some sets of open columns.
func (s *search) start(open []uint32) {
	s.drop(0)
	s.levels[0] = append(s.levels[0], s.roots(open))
}

// drop forgets the levels from first on, and keeps their pages for reuse.
func (s *search) drop(first int) {
	for i := len(s.rows); i >= first; i-- {
		s.spare = append(s.spare, s.levels[i]...)
		s.levels[i] = s.levels[i][:0]
	}
	s.rows = s.rows[:max(first-1, 0)]
}

// fill visits the positions that have a queen in each of the rows. It skips the rows
// that the call before also began with, whose levels are still there.
func (s *search) fill(rows []kernel.Row, visit func(*kernel.Page)) {
	filled := 0
	for filled < min(len(rows), len(s.rows)) && rows[filled] == s.rows[filled] {
		filled++
	}
	s.drop(filled + 1)
	for ; filled < len(rows) && len(s.levels[filled]) > 0 && len(s.levels[filled]) <= s.maxPages; filled++ {
		s.rows = append(s.rows, rows[filled])
		s.levels[filled+1] = s.grow(s.levels[filled+1], s.levels[filled], &rows[filled])
	}
	s.descend(s.levels[filled], rows[filled:], visit)
}

// descend is fill for a level too large to grow whole. It takes one page at a time, and keeps nothing.
func (s *search) descend(pages level, rows []kernel.Row, visit func(*kernel.Page)) {
	for i, page := range pages {
		if len(rows) == 0 {
			visit(page)
			continue
		}
		children := s.grow(nil, pages[i:i+1], &rows[0])
		s.descend(children, rows[1:], visit)
		s.spare = append(s.spare, children...)
	}
}

// finish visits, a batch at a time, the ways to fill all of the rows but one.
func (s *search) finish(list *rowList, visit func(*kernel.Endings)) {
	rows := list.rows
	if len(rows)-list.inEvenColumns < 2 {
		// FindEndings needs two rows in odd columns. Without them, finish each placement
		// here, and pass it on with a dummy free square.
		s.fill(rows, func(page *kernel.Page) {
			for i, cell := range page.Open[:page.Len] {
				s.endings.Words[i] = 1<<16 | cell
			}
			s.endings.Len = page.Len
			visit(&s.endings)
		})
		return
	}
	last := len(rows) - 2
	s.fill(rows[:last], func(page *kernel.Page) {
		s.work += float64(page.Len)
		for from := 0; from < page.Len && !parallel.Stopped(s.stop); {
			from = s.kind.FindEndings(&s.endings, page, &s.scratch, from, (*[2]kernel.Row)(rows[last:]))
			visit(&s.endings)
		}
	})
}
