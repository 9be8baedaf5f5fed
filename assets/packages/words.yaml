# The words around a statement, by its language.

en:
  sample_input: Sample input {number}
  sample_output: Sample output {number}
  sample_case: Sample case {number}
  subtasks: Subtasks
  subtask: Subtask
  score: Score
  rows: Rows
  cols: Columns
  length: Snake length
  cases: Cases in a file
  time: Time limit
  memory: Memory limit
  seconds: "{number:g} s"
  author: "Author: {name}"
  licence: "Licence: {name}"
  see_above: See the description.

zh:
  sample_input: 样例输入 {number}
  sample_output: 样例输出 {number}
  sample_case: 样例第 {number} 组
  subtasks: 子任务
  subtask: 子任务
  score: 分值
  rows: 行数
  cols: 列数
  length: 蛇长
  cases: 数据组数
  time: 时间限制
  memory: 内存限制
  seconds: "{number:g} 秒"
  author: 作者：{name}
  licence: 许可协议：{name}
  see_above: 见题目描述。
