#include "store/import/pf-header.h"

#include "store/import/pf-cell.h"

#define MOST_BARE_GAMES 6
#define MOST_BARE_FRAMES 12
#define N_RANKS 3

/* Names are PfLabel shapes. A surer name wins: beside "Scratch", "Total" has the handicap in it. */
static const struct
{
  const char *name;
  const char *shapes[N_RANKS];
} fields[PF_N_ROLES] = {
  [PF_ROLE_DATE] = { "Date",
                     { "date 日期 比赛日期 比賽日期 datum",
                       "gamedate matchdate dateplayed datebowled playedon playedat datetime",
                       "day when played timestamp" } },
  [PF_ROLE_PLACE] = { "Place",
                      { "location venue alley bowlingalley center centre bowlingcenter "
                        "bowlingcentre 地点 地點 球馆 球館 保龄球馆 保齡球館",
                        "place", "house where 场地 場地 场馆 場館" } },
  [PF_ROLE_BOWLER] = { "Bowler",
                       { "bowler bowlername player playername 姓名 球员 球員 选手 選手 球员姓名 "
                         "球員姓名 选手姓名 選手姓名",
                         "name fullname 名字 玩家 球手", "who person 名称 名稱 队员 隊員" } },
  [PF_ROLE_GAME] = { "Game",
                     { "gamenum gamenumber gameno gamenr 局次 局号 局號 第几局 第幾局", "game 局",
                       "局数 局數" } },
  [PF_ROLE_TOTAL] = { "Total",
                      { "scratch scratchscore",
                        "score gamescore finalscore gametotal 得分 分数 分數 成绩 成績",
                        "total totalscore 总分 總分 合计 合計 总计 總計 总成绩 總成績" } },
  [PF_ROLE_STATUS] = { "Status", { "status 状态 狀態" } },
  [PF_ROLE_RULES] = { "Rules", { "rules ruleset 规则 規則" } },
  [PF_ROLE_MATCH] = { "Match", { "match matchid matchno matchnumber", "session sessionid" } },
  [PF_ROLE_TIME] = { "Time", { "time 时间 時間", "starttime" } },
  [PF_ROLE_TITLE] = { "Title", { "title 标题 標題", "event occasion 活动 活動" } },
  [PF_ROLE_TEAM] = { "Team", { "team teamname 队伍 隊伍 球队 球隊 队名 隊名" } },
  [PF_ROLE_HANDICAP] = { "Handicap", { "handicap hdcp hcp hdc 让分 讓分" } },
  [PF_ROLE_NO_TAP] = { "No-tap", { "notap" } },
  [PF_ROLE_BUMPERS] = { "Bumpers", { "bumpers 护栏 護欄" } },
  [PF_ROLE_FIRST_FRAME] = { "Joined at frame", { "joinedatframe" } },
  [PF_ROLE_AWAY] = { "Left early", { "leftearly" } },
  [PF_ROLE_ENDED] = { "Ended early", { "endedearly" } },
  [PF_ROLE_FOULS] = { "Foul balls", { "foulballs" } },
  [PF_ROLE_SPLITS] = { "Split balls", { "splitballs" } },
  [PF_ROLE_LANE] = { "Lane" },
  [PF_ROLE_FOR_FUN] = { "Just for fun" },
  [PF_ROLE_EVEN_ODDS] = { "Even the odds" },
  [PF_ROLE_ENTERING_AVERAGE] = { "Entering average" },
  [PF_ROLE_ABSENT_SCORE] = { "Absent score" },
  [PF_ROLE_SEASON] = { "Season" },
  [PF_ROLE_PERCENT] = { "Season percent" },
  [PF_ROLE_BASE] = { "Season base" },
  [PF_ROLE_CAP] = { "Season cap" },
  [PF_ROLE_PENALTY] = { "Absence penalty" },
  [PF_ROLE_GAME_POINTS] = { "Game points" },
  [PF_ROLE_SERIES_POINTS] = { "Series points" },
  [PF_ROLE_SERIES] = { "Series", { "scratchseries", "series seriestotal" } },
};

static const char other_totals[] = "pins pinfall totalpins points result";
static const char game_shapes[] =
    "game# g# gm# #game score# game#score 第#局 局# #局 第#局得分 第#局成绩 第#局成績";
static const char frame_shapes[] = "frame# f# fr# frm# #frame 第#格 格# #格 第#轮 第#輪 第#框";
static const char throw_shapes[] = "ball# roll# throw# b# #ball 第#球";
static const char ball_shapes[] =
    "f#b# f#t# f#r# f## ## frame## frame#ball# frame#roll# frame#throw# frame#shot# frame#b# "
    "frame#t# frame#r# f#ball# f#roll# f#throw# #frame#ball 第#格第#球 第#格第#投 第#格# 格#球# "
    "#格#球 第#轮第#球 第#輪第#球";
static const char *const lettered_ball_shapes[PF_MAX_BALLS] = { "#a f#a frame#a", "#b f#b frame#b",
                                                                "#c f#c frame#c" };

const char *
pf_role_get_heading (PfRole role)
{
  return fields[role].name;
}

static gboolean
names_field (const PfLabel *label, PfRole role, guint rank)
{
  return fields[role].shapes[rank] != NULL && pf_label_is (label, fields[role].shapes[rank]);
}

PfRole
pf_role_lookup (const char *text)
{
  PfLabel label = pf_label_read (text);

  for (PfRole role = 0; role < PF_N_ROLES; role++)
    for (guint rank = 0; rank < N_RANKS; rank++)
      if (names_field (&label, role, rank))
        return role;
  return PF_N_ROLES;
}

guint
pf_header_read_game (const char *text)
{
  PfLabel label = pf_label_read (text);

  return pf_label_is (&label, game_shapes) ? label.numbers[0] : 0;
}

static gboolean
read_slot (const PfLabel *label, PfSlot *slot)
{
  *slot = (PfSlot){ label->numbers[0] - 1, PF_MAX_BALLS };
  if (pf_label_is (label, ball_shapes))
    slot->ball = label->numbers[1] - 1;
  for (guint i = 0; i < PF_MAX_BALLS; i++)
    if (pf_label_is (label, lettered_ball_shapes[i]))
      slot->ball = i;
  return slot->frame < PF_MAX_FRAMES && slot->ball < PF_MAX_BALLS;
}

gboolean
pf_header_read_slot (const char *text, PfSlot *slot)
{
  PfLabel label = pf_label_read (text);

  return read_slot (&label, slot);
}

static void
claim (PfHeader *self, int *place, int column)
{
  if (*place == PF_NO_COLUMN)
    *place = column;
  else
    {
      self->twins[0] = *place;
      self->twins[1] = column;
    }
}

static void
find_fields (PfHeader *self, const PfLabel *labels, int count)
{
  int *found = self->fields;

  for (PfRole role = 0; role < PF_N_ROLES; role++)
    for (guint rank = 0; rank < N_RANKS && found[role] == PF_NO_COLUMN; rank++)
      for (int i = 0; i < count; i++)
        if (names_field (&labels[i], role, rank))
          claim (self, &found[role], i);

  /* Chinese heads a date with the word for time as often as not. */
  if (found[PF_ROLE_DATE] == PF_NO_COLUMN)
    found[PF_ROLE_DATE] = found[PF_ROLE_TIME];
}

static PfLayout
classify_bare_numbers (const PfLabel *labels, int count, const PfRules *rules)
{
  guint n_bare = 0;

  for (int i = 0; i < count; i++)
    n_bare += pf_label_is (&labels[i], "#") && labels[i].numbers[0] <= PF_MAX_THROWS;

  if (n_bare > MOST_BARE_FRAMES)
    return PF_LAYOUT_THROWS;
  if (n_bare > MOST_BARE_GAMES || n_bare == rules->n_frames)
    return PF_LAYOUT_FRAMES;
  return n_bare > 1 ? PF_LAYOUT_GAMES : PF_LAYOUT_NONE;
}

/* The layout that @label belongs to, and its @index among that layout's columns. */
static PfLayout
classify (const PfLabel *label, PfLayout bare, guint *index)
{
  PfSlot slot;

  *index = label->numbers[0] - 1;
  if (pf_label_is (label, "#"))
    return bare;
  if (pf_label_is (label, game_shapes))
    return PF_LAYOUT_GAMES;
  if (pf_label_is (label, frame_shapes))
    return PF_LAYOUT_FRAMES;
  if (pf_label_is (label, throw_shapes))
    return PF_LAYOUT_THROWS;
  if (!read_slot (label, &slot))
    return PF_LAYOUT_NONE;

  *index = slot.frame * PF_MAX_BALLS + slot.ball;
  return PF_LAYOUT_BALLS;
}

const int *
pf_header_get_scores (const PfHeader *self, guint *count)
{
  const struct
  {
    const int *columns;
    guint count;
  } lists[] = {
    [PF_LAYOUT_TOTAL] = { &self->fields[PF_ROLE_TOTAL], 1 },
    [PF_LAYOUT_GAMES] = { self->games, G_N_ELEMENTS (self->games) },
    [PF_LAYOUT_FRAMES] = { self->frames, G_N_ELEMENTS (self->frames) },
    [PF_LAYOUT_THROWS] = { self->throws, G_N_ELEMENTS (self->throws) },
    [PF_LAYOUT_BALLS] = { self->balls, G_N_ELEMENTS (self->balls) },
  };

  *count = lists[self->layout].count;
  return lists[self->layout].columns;
}

/* One or two stray names, such as "Ball 1" for the ball's make, do not make a layout. */
static PfLayout
choose_layout (const PfLabel *labels, int count, PfLayout bare)
{
  guint counts[PF_LAYOUT_BALLS + 1] = { 0 };
  guint index;

  for (int i = 0; i < count; i++)
    counts[classify (&labels[i], bare, &index)]++;
  for (PfLayout layout = PF_LAYOUT_BALLS; layout > PF_LAYOUT_GAMES; layout--)
    if (counts[layout] >= PF_MIN_HOME_SIZE)
      return layout;
  return counts[PF_LAYOUT_GAMES] > 0 ? PF_LAYOUT_GAMES : PF_LAYOUT_TOTAL;
}

static void
find_scores (PfHeader *self, const PfLabel *labels, int count, PfLayout bare)
{
  guint n_scores;
  int *scores = (int *) pf_header_get_scores (self, &n_scores);
  guint index;

  for (int i = 0; i < count; i++)
    if (classify (&labels[i], bare, &index) == self->layout && index < n_scores)
      claim (self, &scores[index], i);

  for (int i = 0; i < count && self->layout == PF_LAYOUT_TOTAL && *scores == PF_NO_COLUMN; i++)
    if (pf_label_is (&labels[i], other_totals))
      *scores = i;
}

static gboolean
is_unnamed (const PfCsv *csv, int column)
{
  return column < (int) csv->n_cells && *pf_csv_get (csv, column) == '\0';
}

/* A frame's name that was merged over its balls is saved with empty cells after it. */
static void
spread_merged_frames (PfHeader *self, const PfCsv *csv)
{
  for (guint frame = 0; frame < PF_MIN_HOME_SIZE; frame++)
    if (self->frames[frame] == PF_NO_COLUMN || !is_unnamed (csv, self->frames[frame] + 1))
      return;

  self->layout = PF_LAYOUT_BALLS;
  for (guint frame = 0; frame < PF_MAX_FRAMES && self->frames[frame] != PF_NO_COLUMN; frame++)
    for (int i = 0; i == 0 || (i < PF_MAX_BALLS && is_unnamed (csv, self->frames[frame] + i)); i++)
      self->balls[frame * PF_MAX_BALLS + i] = self->frames[frame] + i;
}

PfHeader *
pf_header_new (const PfCsv *csv, const PfRules *rules)
{
  int count = (int) csv->n_cells;
  g_autofree PfLabel *labels = g_new (PfLabel, count);
  g_autoptr (PfHeader) self = g_new (PfHeader, 1);
  PfLayout bare;

  memset (self, PF_NO_COLUMN, sizeof *self);
  self->names = g_new0 (char *, count + 1);
  for (int i = 0; i < count; i++)
    {
      labels[i] = pf_label_read (pf_csv_get (csv, i));
      self->names[i] = pf_cell_excerpt (pf_csv_get (csv, i));
    }

  find_fields (self, labels, count);
  if (self->fields[PF_ROLE_DATE] == PF_NO_COLUMN && self->fields[PF_ROLE_BOWLER] == PF_NO_COLUMN)
    return NULL;

  bare = classify_bare_numbers (labels, count, rules);
  self->layout = choose_layout (labels, count, bare);
  find_scores (self, labels, count, bare);
  if (self->layout == PF_LAYOUT_FRAMES)
    spread_merged_frames (self, csv);
  if (self->layout == PF_LAYOUT_TOTAL && self->fields[PF_ROLE_TOTAL] == PF_NO_COLUMN)
    self->layout = PF_LAYOUT_NONE;
  return g_steal_pointer (&self);
}

void
pf_header_free (PfHeader *self)
{
  g_strfreev (self->names);
  g_free (self);
}

char *
pf_header_describe (const PfHeader *self, int column)
{
  GString *text = g_string_new (NULL);

  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (text, (char) ('A' + (rest - 1) % 26));
  if (column < (int) g_strv_length (self->names) && *self->names[column] != '\0')
    g_string_append_printf (text, " (%s)", self->names[column]);
  return g_string_free (text, FALSE);
}
