package colours

import (
	"github.com/nqueens/nqueens/internal/kernel"
	"github.com/nqueens/nqueens/internal/parallel"
	"github.com/nqueens/nqueens/internal/pool"
)

// A search places the queens of one colour, breadth first. A position is a way to place queens in the rows filled
// so far. The search keeps the positions after each row, so if a later call begins with the same rows, it need not
// fill them again.
type search struct {
	*workspace
	rows   []kernel.Row
	levels [MaxSize + 1]level // levels[i] has the first i rows filled
}

// A level is a list of pages of positions, which all have the same rows filled. None of its pages is empty.
type level []*kernel.Page

// A workspace is what the two searches of a worker share.
type workspace struct {
	*plan
	work                 float64      // how many positions the kernels have handled, for CheaperThan
	table                kernel.Table // all 0 between uses
	majorList, minorList rowList
	scratch              kernel.Page
	endings              kernel.Endings
	spare                []*kernel.Page
	maxPages             int // normally the constant maxPages
	kind                 kernel.Kind
	stop                 <-chan struct{} // once it is closed, searches may miss positions
}

// maxPages is the most pages that a level may have for the search to build and keep the whole of the next level.
// It bounds the memory of a search, which keeps at most 30 levels of this size and one that is 16 times as large:
// 440 MB. Only boards of more than 25 rows reach it.
const maxPages = 24

var workspaces pool.BySize[workspace]

func (pl *plan) newWorkspace(kind kernel.Kind, stop <-chan struct{}) *workspace {
	w := workspaces.Get(pl.n)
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

// roots returns a page of starting positions: one with no queens for each of the given sets of open columns.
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

// fill calls visit with each page of the positions that have a queen in each of the rows. If the previous call
// began with the same rows, it reuses their levels, and starts at the first row that differs.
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

// descend fills the remaining rows, if any, and visits the results. It is for a level so large that the next one
// should not be built whole: it goes depth first, one page at a time, and keeps nothing for later calls.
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

// finish fills all of the rows but one, and calls visit with the results, a batch at a time. Each result has the
// free squares of the row that is left, and each of those squares completes one placement.
func (s *search) finish(list *rowList, visit func(*kernel.Endings)) {
	rows := list.rows
	if len(rows)-list.inEvenColumns < 2 {
		// FindEndings needs the last two rows to have their queens in odd columns, and this list has fewer such
		// rows. So fill every row here, and make each complete placement look like an ending with exactly one free
		// square, which counts once.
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
