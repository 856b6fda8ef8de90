// Each algorithm in a few lines. After a `#` come the events at which a line is the current one.

/** @import { Algorithm } from "../wire.js" */

/** @typedef {Record<Exclude<Algorithm, "auto">, string>} Listings */

/** @param {string} rank */
const enCheapestFirst = (rank) => `
frontier = {start} # begin
while frontier is not empty: # exhausted
  current = take the least ${rank} # take
  if current is the end: stop # arrive
  for next in neighbours(current):
    if this way is cheaper:
      note it, add next to frontier`;

/** @type {(root: string, goal: string) => string} */
const enRings = (root, goal) => `
queue = [${root}] # begin
while queue is not empty: # exhausted
  current = take the front # take
  if current is the ${goal}: stop # arrive
  for next in neighbours(current):
    if next is new:
      add next at the back`;

/** @type {Listings} */
export const en = {
  bfs: enRings("start", "end"),
  wavefront: enRings("end", "start"),
  "bidirectional-bfs": `
queues = [start] and [end] # begin
while neither is empty: # exhausted
  for each cell of one side's ring: # take
    for next in neighbours(cell):
      if the other side has it: stop # meet arrive
      if next is new: add it
  change sides`,
  dfs: `
stack = [start] # begin
while stack is not empty: # exhausted
  current = take the top # take
  if current is the end: stop # arrive
  for next in neighbours, last first:
    if next is not visited:
      put next on top`,
  dijkstra: enCheapestFirst("g"),
  astar: enCheapestFirst("f"),
  "bidirectional-astar": `
frontiers = {start} and {end} # begin
while neither is empty: # exhausted
  current = take one side's least f # take
  for next in neighbours(current):
    if this way is cheaper: add next
    if both sides have it: a meeting
  if none can be cheaper: stop # meet arrive`,
  greedy: `
frontier = {start} # begin
while frontier is not empty: # exhausted
  current = take the least h # take
  if current is the end: stop # arrive
  for next in neighbours(current):
    if next is new:
      add next to frontier`,
  jps: `
frontier = {start} # begin
while frontier is not empty: # exhausted
  current = take the least f # take
  if current is the end: stop # arrive
  for each direction worth trying:
    next = jump to a corner or the end
    if this way is cheaper: add next`,
  "wall-follower": `
stand on the start # begin walk
until you are on the end: # arrive
  if right is open: go right # right
  else if ahead is open: go ahead # ahead
  else if left is open: go left # left
  else: go back # back
  if you have come full circle: stop # island exhausted`,
  "dead-end-filling": `
dead end: a cell with one way out # begin
while there is one, ends aside:
  fill it in # fill
from the start, while you can: # exhausted
  walk on through what is left # walk
  if this is the end: stop # arrive`,
  "ida-star": `
bound = h(start) # begin
while there is a bound: # exhausted
  go depth first from the start: # newBound
    if f ≤ bound: enter the cell # deepen
    if it is the end: stop # arrive
  bound = the least f above bound
  after too many steps: use A* # take`,
};

/** @param {string} rank */
const zhCheapestFirst = (rank) => `
待访问 = {起点} # begin
当 待访问 不为空： # exhausted
  当前格 = 取出 ${rank} 最小的格子 # take
  若 当前格 是终点：结束 # arrive
  对 当前格 的每个邻格：
    若这样走代价更小：
      记下走法，把邻格加入 待访问`;

/** @type {(root: string, goal: string) => string} */
const zhRings = (root, goal) => `
队列 = [${root}] # begin
当 队列 不为空： # exhausted
  当前格 = 取出队首 # take
  若 当前格 是${goal}：结束 # arrive
  对 当前格 的每个邻格：
    若邻格是新的：
      把邻格加入队尾`;

/** @type {Listings} */
export const zh = {
  bfs: zhRings("起点", "终点"),
  wavefront: zhRings("终点", "起点"),
  "bidirectional-bfs": `
两个队列 = [起点] 和 [终点] # begin
当两个队列都不为空： # exhausted
  取出一侧这一圈的每个格子： # take
    对它的每个邻格：
      若另一侧已到过：结束 # meet arrive
      若邻格是新的：加入队尾
  换到另一侧`,
  dfs: `
栈 = [起点] # begin
当 栈 不为空： # exhausted
  当前格 = 取出栈顶 # take
  若 当前格 是终点：结束 # arrive
  倒序对 当前格 的每个邻格：
    若邻格尚未访问：
      把邻格压入栈顶`,
  dijkstra: zhCheapestFirst("g"),
  astar: zhCheapestFirst("f"),
  "bidirectional-astar": `
两侧的待访问 = {起点} 和 {终点} # begin
当两侧都不为空： # exhausted
  当前格 = 取出一侧 f 最小的格子 # take
  对 当前格 的每个邻格：
    若这样走代价更小：加入邻格
    若两侧都到过它：记为一次相遇
  若不会再有更好的相遇：结束 # meet arrive`,
  greedy: `
待访问 = {起点} # begin
当 待访问 不为空： # exhausted
  当前格 = 取出 h 最小的格子 # take
  若 当前格 是终点：结束 # arrive
  对 当前格 的每个邻格：
    若邻格是新的：
      把邻格加入 待访问`,
  jps: `
待访问 = {起点} # begin
当 待访问 不为空： # exhausted
  当前格 = 取出 f 最小的格子 # take
  若 当前格 是终点：结束 # arrive
  对每个值得一试的方向：
    跳点 = 一直跳到墙角或终点
    若这样走代价更小：加入跳点`,
  "wall-follower": `
站在起点 # begin walk
重复，直到站在终点： # arrive
  若右边能走：向右走 # right
  否则若前面能走：向前走 # ahead
  否则若左边能走：向左走 # left
  否则：往回走 # back
  若已绕了一整圈：结束 # island exhausted`,
  "dead-end-filling": `
死路：只有一个出口的格子 # begin
当还有死路（起点和终点除外）：
  把它填上 # fill
从起点出发，只要还能走： # exhausted
  在剩下的格子里继续走 # walk
  若这是终点：结束 # arrive`,
  "ida-star": `
上限 = h(起点) # begin
当还有上限可用： # exhausted
  从起点开始深度优先搜索： # newBound
    若 f ≤ 上限：进入该格 # deepen
    若它是终点：结束 # arrive
  上限 = 超过上限的最小 f
  若步数太多：改用 A* # take`,
};
