#include <glib/gi18n.h>

#include "render/paper/pf-compose.h"
#include "render/paper/pf-frame-box.h"

#define SAMPLE_WIDTH 38.0
#define SAMPLE_HEIGHT 28.0
#define HEADING_HEIGHT 11.0
#define LEAST_COLUMN_WIDTH 165.0
#define SPACING 7.0

static const PfType small_print = { 8, PF_WEIGHT_REGULAR, PF_ALIGN_LEFT };

typedef enum
{
  TOPIC_OPEN,
  TOPIC_SPARE,
  TOPIC_STRIKE,
  TOPIC_LAST_FRAME,
  N_TOPICS
} Topic;

static char *
dup_text (const PfRules *rules, Topic topic)
{
  gboolean current = rules->bonus == PF_BONUS_CURRENT_FRAME;

  if (topic == TOPIC_OPEN)
    return g_strdup (rules->n_balls > 2
                         ? _ ("Add up the three balls, and add that to the score so far.")
                         : _ ("Add up the two balls, and add that to the score so far."));
  if (topic == TOPIC_SPARE)
    return g_strdup_printf (
        current ? _ ("All down with two balls. Score %u plus this frame’s first ball.")
                : _ ("All down with two balls. Score %u plus the next ball."),
        rules->rack);
  if (topic == TOPIC_STRIKE && current)
    return g_strdup_printf (_ ("All down with one ball. Score %u."), 3 * rules->rack);
  if (topic == TOPIC_STRIKE)
    return g_strdup_printf (_ ("All down with one ball. Score %u plus the next two balls."),
                            rules->rack);
  return g_strdup (current
                       ? _ ("It is like any other frame, with no extra balls.")
                       : _ ("After a strike or a spare, bowl three balls in all and add them up."));
}

static char *
dup_small_print (const PfRules *rules)
{
  GString *text = g_string_new (_ ("A dash is a miss."));

  if (rules->foul_penalty > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("F is a foul, which costs %u."),
                            rules->foul_penalty);
  else
    g_string_append_printf (text, " %s", _ ("F is a foul, worth nothing. A circle marks a split."));

  if (rules->n_balls > 2)
    g_string_append_printf (text, " %s", _ ("All down with three balls earns no bonus."));
  if (rules->marks == PF_MARKS_CORNERS)
    g_string_append_printf (text, " %s", _ ("That is a ten-box, written X."));
  if (rules->marks == PF_MARKS_LETTERS)
    g_string_append_printf (
        text, " %s",
        _ ("The pins are worth 2, 3, 5, 3 and 2. A first ball may be a letter: H for the head pin "
           "alone (5), S for a split (8), C for a chop (10), A for aces (11), and L or R when only "
           "the left or right corner stands (13)."));
  if (rules->no_tap > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("A first ball of %u or more counts as a strike."), rules->no_tap);
  return g_string_free (text, FALSE);
}

/* Bowls a real frame for @topic, and returns its index. */
static guint
bowl_sample (PfLine *line, Topic topic)
{
  const PfRules *rules = line->rules;
  guint frame = topic == TOPIC_LAST_FRAME ? rules->n_frames - 1 : 0;
  PfBall some = pf_ball_count (rules->pin_values != NULL ? 5 : rules->rack / 2);
  PfBall few = pf_ball_count (rules->pin_values != NULL ? 3 : (rules->rack - 1) / 3);
  const PfBall balls[N_TOPICS][PF_MAX_BALLS] = {
    [TOPIC_OPEN] = { some, few, pf_ball_count (0) },
    [TOPIC_SPARE] = { some, pf_ball_rest () },
    [TOPIC_STRIKE] = { pf_ball_count (rules->rack) },
    [TOPIC_LAST_FRAME] = { some, pf_ball_rest (), few },
  };

  for (guint i = 0; i < PF_MAX_BALLS && !pf_line_play (line, frame).complete; i++)
    pf_line_set_ball (line, (PfSlot){ frame, i }, balls[topic][i], NULL);
  return frame;
}

static void
draw_sample (PfPen *pen, PfRect box, const PfRules *rules, Topic topic)
{
  PfLine line = pf_line_new (rules);
  guint frame = bowl_sample (&line, topic);
  PfScore score;

  pf_line_score (&line, &score);
  pf_frame_box_draw (pen, box, &line, &score, frame);
  pf_pen_trace (pen, box, 1.5);
  pf_pen_stroke (pen, 0.7, PF_INK_BLACK);
}

/* Like the functions below, this returns the height that it takes. */
static double
draw_topic (PfPen *pen, PfRect box, const PfRules *rules, Topic topic)
{
  const char *headings[N_TOPICS] = { _ ("Open frame"), _ ("Spare"), _ ("Strike"),
                                     _ ("Last frame") };
  g_autofree char *text = dup_text (rules, topic);

  if (pen->cr != NULL)
    draw_sample (pen, (PfRect){ box.x, box.y + 2, SAMPLE_WIDTH, SAMPLE_HEIGHT }, rules, topic);
  pf_rect_cut_left (&box, SAMPLE_WIDTH);
  box = pf_rect_inset (box, SPACING, 0);
  pf_pen_write (pen, pf_rect_cut_top (&box, HEADING_HEIGHT),
                (PfType){ 8.5, PF_WEIGHT_BOLD, PF_ALIGN_LEFT }, headings[topic]);
  return HEADING_HEIGHT + pf_pen_wrap (pen, box, small_print, text);
}

static double
draw_legend (PfPen *pen, PfRect box, const PfRules *rules)
{
  g_autofree char *rest = dup_small_print (rules);
  guint n_columns = box.width >= N_TOPICS * LEAST_COLUMN_WIDTH ? N_TOPICS : N_TOPICS / 2;
  double top = box.y;
  double used;

  for (guint first = 0; first < N_TOPICS; first += n_columns)
    {
      PfRect row = box;

      used = SAMPLE_HEIGHT + 2;
      for (guint i = 0; i < n_columns; i++)
        {
          double height =
              draw_topic (pen, pf_rect_cut_left (&row, box.width / n_columns), rules, first + i);

          used = MAX (used, height);
        }
      pf_rect_cut_top (&box, used + SPACING);
    }
  return box.y - top + pf_pen_wrap (pen, box, small_print, rest);
}

void
pf_compose_legend (PfFlow *flow, const PfRules *rules)
{
  PfPen lifted = { NULL, flow->pen.context, flow->pen.layouts };
  double height = draw_legend (&lifted, flow->room, rules);
  PfRect box = flow->room;

  pf_rect_cut_top (&box, box.height - height);
  draw_legend (&flow->pen, box, rules);
  flow->room.height -= height + PF_FLOW_GAP;
}
