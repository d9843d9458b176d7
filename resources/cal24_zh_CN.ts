<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Cal24 cannot open a window: there is no display, or Qt lacks a system library.
The command line needs neither. Try: cal24 solve 3 8 8 9</source>
        <translation>Cal24 无法打开窗口：没有图形界面，或者 Qt 缺少系统库。
可以改用命令行，试试：cal24 solve 3 8 8 9</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>11, 12 and 13</source>
        <translation>11、12、13</translation>
    </message>
    <message>
        <source>all 10</source>
        <translation>都算 10</translation>
    </message>
    <message>
        <source>all 1</source>
        <translation>都算 1</translation>
    </message>
    <message>
        <source>or any up to</source>
        <translation>随机，最大到</translation>
    </message>
    <message>
        <source>Highest target</source>
        <translation>最大目标数</translation>
    </message>
    <message>
        <source>Whole steps: no fractions, nothing below zero</source>
        <translation>每一步都不出现分数和负数</translation>
    </message>
    <message>
        <source>Cards may be left out</source>
        <translation>可以不用完所有的牌</translation>
    </message>
    <message>
        <source>Red cards are negative</source>
        <translation>红色的牌是负数</translation>
    </message>
    <message>
        <source>The target&apos;s negative counts too</source>
        <translation>结果正负均可，如 24 或 −24</translation>
    </message>
    <message>
        <source>Powers ^</source>
        <translation>乘方 ^</translation>
    </message>
    <message>
        <source>Roots √</source>
        <translation>开平方 √</translation>
    </message>
    <message>
        <source>Factorials !</source>
        <translation>阶乘 !</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这套规则</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>每题张数</translation>
    </message>
    <message>
        <source>J, Q and K count as</source>
        <translation>J、Q、K 算作</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>已保存“{name}”。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>已停止，没有保存。</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>查找范围：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>File name:</source>
        <translation>文件名：</translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>正在保存“{name}”…</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>很简单</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>很难</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>答对 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>the locale for dates</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>限时赛</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation>看了答案</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>near the target</comment>
        <translation>接近目标</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>没做出</translation>
    </message>
    <message>
        <source>Needs fractions</source>
        <translation>要用分数</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>投屏</translation>
    </message>
    <message>
        <source>Try it on the table</source>
        <translation>动手试一试</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 上一题</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>提示 (H)</translation>
    </message>
    <message>
        <source>Countdown (C)</source>
        <translation>倒计时 (C)</translation>
    </message>
    <message>
        <source>Take a point from {name}</source>
        <translation>撤回{name}的 1 分</translation>
    </message>
    <message>
        <source>Result ›</source>
        <translation>看排名 ›</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一题 ›</translation>
    </message>
    <message>
        <source>Sound: on</source>
        <translation>声音：开</translation>
    </message>
    <message>
        <source>Sound: off</source>
        <translation>声音：关</translation>
    </message>
    <message>
        <source>Solution (Space)</source>
        <translation>解法 (空格)</translation>
    </message>
    <message>
        <source>These cards cannot make {target}.</source>
        <translation>这几张牌算不出 {target}。</translation>
    </message>
    <message>
        <source>Next, do {step}.</source>
        <translation>下一步算 {step}。</translation>
    </message>
    <message>
        <source>The answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>Correct! In a whole hand, {step} would come next.</source>
        <translation>答对了！在整道题里，接着就算 {step}。</translation>
    </message>
    <message>
        <source>Just one part: make {target} from these cards, ready for {step}.</source>
        <translation>只练一部分：凑出 {target}，就能算 {step}。</translation>
    </message>
    <message>
        <source>Just one part: the fraction is made. Can you finish?</source>
        <translation>只练一部分：分数已经算好了，你能接着算完吗？</translation>
    </message>
    <message>
        <source>Choose a sign before the next card.</source>
        <translation>先选运算符号，再点下一张牌。</translation>
    </message>
    <message>
        <source>Now choose a sign</source>
        <translation>再选一个运算符号</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left to use</source>
        <translation>
            <numerusform>还有 %n 张牌没用</numerusform>
        </translation>
    </message>
    <message>
        <source>Good so far!</source>
        <translation>到这里都对！</translation>
    </message>
    <message>
        <source>You have {target}, but you must use the other cards too.</source>
        <translation>已经有 {target} 了，不过剩下的牌也要用上。</translation>
    </message>
    <message>
        <source>That leaves a card that cannot be used up. Undo once.</source>
        <translation>这样剩下的牌就用不上了。撤销一步吧。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was started. The old file is kept: {path}</source>
        <translation>练习记录已损坏，现已重新开始记录。原文件保留在：{path}</translation>
    </message>
    <message>
        <source>The history is from a newer Cal24 and is left as it is. You can play, but nothing is saved: {path}</source>
        <translation>练习记录来自更新版本的 Cal24，未作改动。可以继续玩，但不会保存：{path}</translation>
    </message>
    <message>
        <source>Some rounds in the history cannot be read, and are passed over. They stay in {path}</source>
        <translation>有几条记录无法读取，已跳过。它们仍保留在 {path}</translation>
    </message>
    <message>
        <source>You can play, but the history cannot be read just now: {path}</source>
        <translation>可以照常玩，但暂时读不到历史记录：{path}</translation>
    </message>
    <message>
        <source>Nothing was erased: the history is in use, or read-only: {path}</source>
        <translation>没有清除：历史记录正被占用，或是只读的：{path}</translation>
    </message>
    <message>
        <source>You can play, but the history cannot be saved just now: {path}</source>
        <translation>可以继续玩，但练习记录暂时无法保存：{path}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏规则</translation>
    </message>
    <message>
        <source>Make 24 from the four cards with + − × ÷ and brackets, using each card exactly once. A is 1, J is 11, Q is 12 and K is 13. With 3, 8, 8 and 9: (9 − 8) × 8 × 3 = 24.</source>
        <translation>用 + − × ÷ 和括号把四张牌算成 24，每张牌都要用，且只能用一次。A 算 1，J 算 11，Q 算 12，K 算 13。例如 3、8、8、9：(9 − 8) × 8 × 3 = 24。</translation>
    </message>
    <message>
        <source>A hand from homework</source>
        <translation>作业里的题</translation>
    </message>
    <message>
        <source>Open Solve and enter the cards. It lists every different solution, and how to find it.</source>
        <translation>打开“求解”并输入牌，就能看到所有不同的解法和思路。</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师专区</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>The 24 game, for children, parents and teachers. It works offline, and nothing you do leaves this computer.</source>
        <translation>给孩子、家长和老师用的算 24 点。无需联网，所有数据都只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Cal24 uses Qt and PySide6 under the GNU Lesser General Public License, version 3.</source>
        <translation>Cal24 依照 GNU 宽通用公共许可证（LGPL）第 3 版使用 Qt 和 PySide6。</translation>
    </message>
    <message>
        <source>About Cal24</source>
        <translation>关于 Cal24</translation>
    </message>
    <message>
        <source>Teacher&apos;s guide</source>
        <translation>教师指南</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>teaching.md</source>
        <comment>the teacher&apos;s guide in this language, in docs</comment>
        <translation>teaching.zh-CN.md</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Remove “{name}”, with their whole history? This cannot be undone.</source>
        <translation>要删除“{name}”和全部记录吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next hand</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a list…</source>
        <translation>打开题单(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a list</source>
        <translation>粘贴题单(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>投屏(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s guide</source>
        <translation>教师指南(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Cal24</source>
        <translation>关于 Cal24(&amp;A)</translation>
    </message>
    <message>
        <source>Click the cards, or type</source>
        <translation>点击牌，或者直接输入</translation>
    </message>
    <message>
        <source>so far {value}</source>
        <translation>目前得 {value}</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Make the target</source>
        <translation>凑数练习</translation>
    </message>
    <message>
        <source>Make {target}</source>
        <comment>a worksheet&apos;s title</comment>
        <translation>算 {target} 点练习</translation>
    </message>
    <message>
        <source>sheet {number}</source>
        <translation>第 {number} 份</translation>
    </message>
    <message>
        <source>version {letter}</source>
        <translation>{letter} 卷</translation>
    </message>
    <message>
        <source>from easy to hard</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>I II III IV V VI VII VIII IX X</source>
        <comment>the numbers of sections</comment>
        <translation>一 二 三 四 五 六 七 八 九 十</translation>
    </message>
    <message>
        <source>{numeral}. {name}</source>
        <comment>a section&apos;s heading</comment>
        <translation>{numeral}、{name}</translation>
    </message>
    <message>
        <source>Two cards</source>
        <translation>两张牌</translation>
    </message>
    <message>
        <source>Four cards</source>
        <translation>四张牌</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>a worksheet&apos;s time limit</comment>
        <translation>
            <numerusform>限时 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>day {number}</source>
        <translation>第{number}天</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>a worksheet&apos;s full marks</comment>
        <translation>
            <numerusform>满分 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <comment>a pupil&apos;s number, on paper</comment>
        <translation>学号</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <comment>a section&apos;s name</comment>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>每题%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>{each}, {total} in all</source>
        <comment>a section&apos;s points</comment>
        <translation>{each}，共{total}分</translation>
    </message>
    <message>
        <source>powers</source>
        <translation>乘方</translation>
    </message>
    <message>
        <source>square roots</source>
        <translation>开方</translation>
    </message>
    <message>
        <source>factorials</source>
        <translation>阶乘</translation>
    </message>
    <message>
        <source>+ − × ÷</source>
        <translation>加、减、乘、除</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names of operations</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>the number after =</source>
        <translation>等号后面的数</translation>
    </message>
    <message>
        <source>Make {goal} with {signs} and brackets. </source>
        <translation>用{signs}和括号算出 {goal}，</translation>
    </message>
    <message>
        <source>Use each number once. </source>
        <translation>每个数都要用，且只能用一次。</translation>
    </message>
    <message>
        <source>Use each number at most once. </source>
        <translation>每个数最多用一次。</translation>
    </message>
    <message>
        <source>No fractions, and nothing below zero. </source>
        <translation>不能出现分数和负数。</translation>
    </message>
    <message>
        <source>The result may be {target} or −{target}. </source>
        <translation>结果为 {target} 或 −{target}。</translation>
    </message>
    <message>
        <source>The negative of the target counts too. </source>
        <translation>结果是正是负都算对。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, with no solution under these rules (%n): {hands}</source>
        <translation>
            <numerusform>按这套规则无解，已去掉 %n 题：{hands}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out as repeats: %n</source>
        <translation>
            <numerusform>已去掉 %n 道重复的题</numerusform>
        </translation>
    </message>
    <message>
        <source>Make {target}</source>
        <translation>算出 {target}</translation>
    </message>
    <message>
        <source>Questions: {count}</source>
        <translation>{count} 题</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>To the power of</source>
        <translation>乘方</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>开平方</translation>
    </message>
    <message>
        <source>Factorial</source>
        <translation>阶乘</translation>
    </message>
    <message>
        <source>Opening bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>Closing bracket</source>
        <translation>右括号</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>When the match ends</source>
        <translation>比赛何时结束</translation>
    </message>
    <message>
        <source>{colour} (type a name)</source>
        <translation>{colour}（可输入名字）</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>难度随机</translation>
    </message>
    <message numerus="yes">
        <source>These %n hand(s)</source>
        <translation>
            <numerusform>这 %n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Back to the teams</source>
        <translation>继续分组比赛</translation>
    </message>
    <message numerus="yes">
        <source>%n s</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>放弃了</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>End the match now, with these scores?</source>
        <translation>要按现在的比分结束比赛吗？</translation>
    </message>
    <message>
        <source>Correct! A point for {name}.</source>
        <translation>答对了！{name}得 1 分。</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name}获胜！</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>查看成绩</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄队</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫队</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉队</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰队</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message numerus="yes">
        <source>First to %n</source>
        <translation>
            <numerusform>先得 %n 分获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>共 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Until it is ended</source>
        <translation>不限题数</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <translation>第 {number} 题</translation>
    </message>
    <message numerus="yes">
        <source>The record to beat: %n point(s)</source>
        <translation>
            <numerusform>最高纪录：%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>{name} has a head start.</source>
        <translation>{name}先想。</translation>
    </message>
    <message>
        <source>The computer has given up. Take your time!</source>
        <translation>电脑放弃了，你慢慢想！</translation>
    </message>
    <message>
        <source>{loser} loses a point. {name}, your answer?</source>
        <translation>{loser}扣 1 分。请{name}作答。</translation>
    </message>
    <message>
        <source>{name}, your answer?</source>
        <translation>请{name}作答。</translation>
    </message>
    <message>
        <source>Solution {number} of {count}</source>
        <translation>第 {number} 种解法，共 {count} 种</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>时间到。</translation>
    </message>
    <message>
        <source>Only the first {count} hands of this list are used.</source>
        <translation>只使用这份题目的前 {count} 题。</translation>
    </message>
    <message>
        <source>A point for the computer. Here is how it thought.</source>
        <translation>电脑得 1 分。看看它是怎么想的。</translation>
    </message>
    <message>
        <source>Deal hands with no solution too</source>
        <translation>也出无解的题</translation>
    </message>
    <message>
        <source>Find another way</source>
        <translation>换一种解法</translation>
    </message>
    <message>
        <source>Try it myself</source>
        <translation>我自己试试</translation>
    </message>
    <message>
        <source>See all the ways</source>
        <translation>看全部解法</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>按难度</translation>
    </message>
    <message>
        <source>A technique</source>
        <translation>按技巧</translation>
    </message>
    <message>
        <source>See how</source>
        <translation>看步骤</translation>
    </message>
    <message>
        <source>Correct! These cards have no solution.</source>
        <translation>答对了！这几张牌确实无解。</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>解法数</translation>
    </message>
    <message>
        <source>Easiest solution</source>
        <translation>最简单的解法</translation>
    </message>
    <message>
        <source>None without fractions</source>
        <translation>不用分数则无解</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>没做完</translation>
    </message>
    <message>
        <source>{time}, hint</source>
        <translation>{time}，有提示</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>No.</source>
        <comment>a pupil&apos;s number</comment>
        <translation>学号</translation>
    </message>
    <message>
        <source>Ver.</source>
        <comment>a pupil&apos;s version of a paper</comment>
        <translation>卷别</translation>
    </message>
    <message>
        <source>Right (%)</source>
        <translation>正确率（%）</translation>
    </message>
    <message>
        <source>absent</source>
        <comment>in place of a score</comment>
        <translation>缺考</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Average: {average:.1f} / {total}</source>
        <translation>平均分：{average:.1f} / {total}</translation>
    </message>
    <message>
        <source>Marked: {count}</source>
        <translation>已批改 {count} 人</translation>
    </message>
    <message>
        <source>Absent: {count}</source>
        <translation>缺考 {count} 人</translation>
    </message>
    <message>
        <source>Not marked yet: {count}</source>
        <translation>未批改 {count} 人</translation>
    </message>
    <message>
        <source>{right} right    {half} half marks    {wrong} wrong</source>
        <translation>{right} 对    {half} 半对    {wrong} 错</translation>
    </message>
    <message>
        <source>Questions are numbered as in version A.</source>
        <translation>题号以 A 卷为准</translation>
    </message>
    <message>
        <source>{title} ({detail})</source>
        <translation>{title}（{detail}）</translation>
    </message>
    <message>
        <source>Answer key: {title}</source>
        <translation>参考答案：{title}</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全部题目</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>只有一种解法</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>不限难度</translation>
    </message>
    <message>
        <source>Any technique</source>
        <translation>全部技巧</translation>
    </message>
    <message>
        <source>With these cards</source>
        <translation>包含这些牌</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>The hands</source>
        <translation>题目列表</translation>
    </message>
    <message numerus="yes">
        <source>{shown:,} of %n hand(s): {solvable:,} solvable, {none:,} not</source>
        <translation>
            <numerusform>共 %n 题，显示 {shown:,} 题：{solvable:,} 题有解，{none:,} 题无解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hands}, %n solution(s) in all</source>
        <translation>
            <numerusform>{hands}，共 %n 种解法</numerusform>
        </translation>
    </message>
    <message>
        <source>Show a sample</source>
        <translation>随机抽一批</translation>
    </message>
    <message>
        <source>Next to check</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>选择列…</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use these %n hands</source>
        <translation>
            <numerusform>使用这 %n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Also take hands of</source>
        <translation>同时导入这些题：</translation>
    </message>
    <message>
        <source>Close list</source>
        <translation>关闭题单</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>导入题目…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>See its lines</source>
        <translation>逐行查看</translation>
    </message>
    <message>
        <source>My lists</source>
        <translation>我的题单</translation>
    </message>
    <message numerus="yes">
        <source>Play these %n</source>
        <translation>
            <numerusform>玩这 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>This deck has too many hands to list.</source>
        <translation>这个牌组的题目太多，无法全部列出。</translation>
    </message>
    <message>
        <source>A random sample: this deck has too many hands to list.</source>
        <translation>这个牌组的题目太多，下面是随机抽取的一批。</translation>
    </message>
    <message>
        <source>Stopped after {done:,} of {total:,} hands. {why}</source>
        <translation>已停止：{total:,} 题中完成了 {done:,} 题。{why}</translation>
    </message>
    <message>
        <source>Play the first {count:,}</source>
        <translation>做前 {count:,} 题</translation>
    </message>
    <message>
        <source>Sheet from {count:,}</source>
        <translation>用这 {count:,} 题出卷</translation>
    </message>
    <message>
        <source>Export {count:,}…</source>
        <translation>导出 {count:,} 题…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The clock is stopped, and the cards are hidden.</source>
        <translation>计时已停止，牌也盖起来了。</translation>
    </message>
    <message>
        <source>End this sprint</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Your first score. Can you beat it?</source>
        <translation>这是你的第一个成绩。能超过它吗？</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>再试一次吧！</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %n</source>
        <translation>
            <numerusform>答对 %n 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hint (−%n s)</source>
        <translation>
            <numerusform>提示（扣 %n 秒）</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet. Set the first!</source>
        <translation>还没有纪录，来创造第一个吧！</translation>
    </message>
    <message>
        <source>Settle for {value}</source>
        <translation>就交 {value}</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>{target} itself can be made.</source>
        <translation>其实可以正好算出 {target}。</translation>
    </message>
    <message>
        <source>Nobody could get closer!</source>
        <translation>这已经是最接近的了！</translation>
    </message>
    <message>
        <source>The best is {least} away.</source>
        <translation>最接近的只差 {least}。</translation>
    </message>
    <message>
        <source>{value} is {off} away from {target}.</source>
        <translation>{value} 和 {target} 相差 {off}。</translation>
    </message>
    <message>
        <source>You made it! Try the next one with no hints.</source>
        <translation>算出来了！下一题试试不用提示。</translation>
    </message>
    <message>
        <source>That works, but it is the same way as before.</source>
        <translation>算对了，不过和刚才是同一种解法。</translation>
    </message>
    <message>
        <source>No point for this hand.</source>
        <translation>这道题没有人得分。</translation>
    </message>
    <message>
        <source>You have used that card already.</source>
        <translation>这张牌已经用过了。</translation>
    </message>
    <message>
        <source>Same cards. Can you find another way?</source>
        <translation>还是这几张牌，能换一种算法吗？</translation>
    </message>
    <message>
        <source>There is a way. Keep looking!</source>
        <translation>这题有解，再想想！</translation>
    </message>
    <message numerus="yes">
        <source>You have found all %n way(s)!</source>
        <translation>
            <numerusform>一共 %n 种解法，你找全了！</numerusform>
        </translation>
    </message>
    <message>
        <source>Got it? Click your name, or press your key.</source>
        <translation>想好了就点自己的名字抢答，或按自己的键。</translation>
    </message>
    <message>
        <source>Now click another card</source>
        <translation>再点另一张牌</translation>
    </message>
    <message>
        <source>Go on: choose a sign, or another card</source>
        <translation>接着选运算符号，或另选一张牌</translation>
    </message>
    <message>
        <source>Click a card, a sign, then another card</source>
        <translation>点一张牌，点运算符号，再点另一张牌</translation>
    </message>
    <message>
        <source>Press Enter to finish the step</source>
        <translation>按回车键完成这一步</translation>
    </message>
    <message>
        <source>Use as many of the cards as you need</source>
        <translation>牌不必全部用完</translation>
    </message>
    <message>
        <source>These cards cannot make {target} in whole numbers.</source>
        <translation>只用整数，这几张牌算不出 {target}。</translation>
    </message>
    <message numerus="yes">
        <source>Try another way. Undo %n time(s).</source>
        <translation>
            <numerusform>换个算法试试。请撤销 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That cannot make {target}. Undo %n time(s).</source>
        <translation>
            <numerusform>这样算不出 {target}。请撤销 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which of these can you work out?</source>
        <translation>你会算哪一种？</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>加法和减法</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>表内乘除</translation>
    </message>
    <message>
        <source>Bigger numbers</source>
        <translation>更大的数</translation>
    </message>
    <message>
        <source>Anything, A to K</source>
        <translation>都会，A 到 K</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>你的名字（可以不填）</translation>
    </message>
    <message>
        <source>Solve a hand</source>
        <translation>求解一道题</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>我</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>清除…</translation>
    </message>
    <message>
        <source>Click a hand to play it</source>
        <translation>点一道题就能再做一次</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>全部再做</translation>
    </message>
    <message>
        <source>Hands to try again</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>History</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>As a worksheet</source>
        <translation>生成练习卷</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Play this hand</source>
        <translation>做这道题</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>CSV for Excel</source>
        <translation>CSV（可用 Excel 打开）</translation>
    </message>
    <message>
        <source>Every solution</source>
        <translation>全部解法</translation>
    </message>
    <message>
        <source>Only the easiest</source>
        <translation>只要最简单的解法</translation>
    </message>
    <message>
        <source>With steps</source>
        <translation>附上步骤</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Erase the whole history of “{name}”? This cannot be undone.</source>
        <translation>要清除“{name}”的全部记录吗？清除后无法恢复。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>答错次数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Three cards</source>
        <translation>三张牌</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>有理数</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Make 10</source>
        <translation>算 10 点</translation>
    </message>
    <message>
        <source>Krypto</source>
        <translation>五张牌</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>六张牌</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>A to K</source>
        <translation>A 到 K</translation>
    </message>
    <message>
        <source>A to 10</source>
        <translation>A 到 10</translation>
    </message>
    <message>
        <source>A to 9</source>
        <translation>A 到 9</translation>
    </message>
    <message>
        <source>digits 0 to 9</source>
        <translation>数字 0 到 9</translation>
    </message>
    <message>
        <source>numbers 1 to 25</source>
        <translation>数字 1 到 25</translation>
    </message>
    <message>
        <source>Krypto&apos;s 1 to 25</source>
        <translation>Krypto 牌（1 到 25）</translation>
    </message>
    <message>
        <source>1 to 10, 25, 50, 75, 100</source>
        <translation>1 到 10、25、50、75、100</translation>
    </message>
    <message>
        <source>only + and −</source>
        <translation>只用加减</translation>
    </message>
    <message>
        <source>up to 10 × 10</source>
        <translation>乘除在 10 × 10 以内</translation>
    </message>
    <message>
        <source>each hand has a power</source>
        <translation>每题都用到乘方</translation>
    </message>
    <message>
        <source>minus the target counts too</source>
        <translation>正负均可</translation>
    </message>
    <message>
        <source>{count} cards: {pack}</source>
        <translation>{pack} 取 {count} 张</translation>
    </message>
    <message>
        <source>any of the cards</source>
        <translation>不必用完</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>加减法</translation>
    </message>
    <message>
        <source>no fractions or negatives</source>
        <translation>不用分数和负数</translation>
    </message>
    <message>
        <source>red is negative</source>
        <translation>红色为负</translation>
    </message>
    <message>
        <source>With fractions allowed: {answer}</source>
        <translation>如果可以用分数：{answer}</translation>
    </message>
    <message>
        <source>If the negative counts too: {answer}</source>
        <translation>如果得到相反数也算：{answer}</translation>
    </message>
    <message>
        <source>With powers allowed: {answer}</source>
        <translation>如果可以用乘方：{answer}</translation>
    </message>
    <message>
        <source>With square roots allowed: {answer}</source>
        <translation>如果可以开平方：{answer}</translation>
    </message>
    <message>
        <source>With factorials allowed: {answer}</source>
        <translation>如果可以用阶乘：{answer}</translation>
    </message>
    <message>
        <source>With cards left out: {answer}</source>
        <translation>如果不必用完所有的牌：{answer}</translation>
    </message>
    <message>
        <source>The nearest whole result: {answer}</source>
        <translation>最接近的整数结果：{answer}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>大数字</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>扑克牌</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Settings and history stay on this computer, in {folder}</source>
        <translation>设置和练习记录只保存在这台电脑上：{folder}</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Type the cards, such as 3 8 8 9</source>
        <translation>输入牌，例如 3 8 8 9</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Remove the last card</source>
        <translation>删除最后一张牌</translation>
    </message>
    <message>
        <source>make</source>
        <translation>算出</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Hide the search</source>
        <translation>收起搜索过程</translation>
    </message>
    <message>
        <source>Pick two numbers, combine them, and solve the smaller hand in the same way.</source>
        <translation>任取两个数算出一个结果，再用同样的办法处理剩下的数。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Allow fractions and negatives</source>
        <translation>允许分数和负数</translation>
    </message>
    <message>
        <source>How to find it</source>
        <translation>解题思路</translation>
    </message>
    <message>
        <source>What the search tried</source>
        <translation>电脑的尝试过程</translation>
    </message>
    <message>
        <source>Click or type the cards, and the solutions appear here.</source>
        <translation>点选或输入几张牌，解法就会显示在这里。</translation>
    </message>
    <message>
        <source>These cards need a fraction to make {target}, and the rules allow none.</source>
        <translation>这几张牌要用到分数才能算出 {target}，而当前规则不允许。</translation>
    </message>
    <message>
        <source>Enter a hand</source>
        <translation>请输入题目</translation>
    </message>
    <message>
        <source>Press Enter to search again.</source>
        <translation>按回车重新搜索。</translation>
    </message>
    <message>
        <source>Click to remove</source>
        <translation>点击移除</translation>
    </message>
    <message>
        <source>Ways tried: {tried:,}. Ways that work: {work:,}.</source>
        <translation>共试了 {tried:,} 种组合，其中 {work:,} 种成功。</translation>
    </message>
    <message>
        <source>leaves {numbers}</source>
        <translation>剩 {numbers}</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>走不通</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>in the hint</source>
        <translation>提示中的牌</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>黑桃 {rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>红桃 {rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>方块 {rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>梅花 {rank}</translation>
    </message>
    <message>
        <source>{card}, worth {value}</source>
        <translation>{card}，算作 {value}</translation>
    </message>
    <message>
        <source>{choice} rules</source>
        <translation>{choice}规则</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>谁在玩</translation>
    </message>
    <message>
        <source>Player: {name}</source>
        <translation>玩家：{name}</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>添加玩家…</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>A name has at most %n character(s).</source>
        <translation>
            <numerusform>名字最多 %n 个字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>已经有人叫这个名字了。</translation>
    </message>
    <message>
        <source>Show more, with ^ √ !</source>
        <translation>显示更多（用到 ^ √ !）</translation>
    </message>
    <message>
        <source>Solutions</source>
        <comment>a heading</comment>
        <translation>解法</translation>
    </message>
    <message>
        <source>Plainest solutions: {count:,}</source>
        <translation>最简单的解法：{count:,} 种</translation>
    </message>
    <message>
        <source>Searching… {count:,} so far</source>
        <translation>正在搜索…已找到 {count:,} 种</translation>
    </message>
    <message>
        <source>Stopped: {count:,} so far</source>
        <translation>已停止：找到 {count:,} 种</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>“{subject}” does not fit there (character {place}).</source>
        <translation>第 {place} 个字符“{subject}”不能放在这里。</translation>
    </message>
    <message>
        <source>A bracket is still open.</source>
        <translation>还少一个右括号。</translation>
    </message>
    <message>
        <source>Step {step}: {fault}</source>
        <translation>第 {step} 步：{fault}</translation>
    </message>
    <message>
        <source>除 alone can be read in two ways. Write 除以, or ÷.</source>
        <translation>“除”和“除以”意思相反，容易弄混。请写“除以”或 ÷。</translation>
    </message>
    <message>
        <source>What does {work} make? Write = and the result.</source>
        <translation>{work} 等于几？请写上 = 和得数。</translation>
    </message>
    <message>
        <source>With negative cards, a minus in front can only be a card&apos;s own sign.</source>
        <translation>有负数牌时，不能另加负号：负号只能是牌本身的符号。</translation>
    </message>
    <message>
        <source>There is no {subject} to use. It is {value}.</source>
        <translation>题目里没有 {subject}，这张牌是 {value}。</translation>
    </message>
    <message>
        <source>The {subject} is used up already. Use each number only once.</source>
        <translation>{subject} 已经用过了，每个数只能用一次。</translation>
    </message>
    <message>
        <source>An answer has at most {length:,} characters, and brackets {depth} deep.</source>
        <translation>算式最多 {length:,} 个字符，括号最多 {depth} 层。</translation>
    </message>
    <message>
        <source>{work} goes below zero. Take the smaller number from the bigger.</source>
        <translation>{work} 不够减。要用大数减小数。</translation>
    </message>
    <message>
        <source>That makes {subject}, not {target} or −{target}.</source>
        <translation>得数是 {subject}，不是 {target} 或 −{target}。</translation>
    </message>
    <message>
        <source>That is not finished: a card comes next.</source>
        <translation>算式还没写完，接下来该放一张牌。</translation>
    </message>
    <message>
        <source>These rules do not allow {subject}.</source>
        <translation>这套规则不能用 {subject}。</translation>
    </message>
    <message>
        <source>There is no {subject} in this hand. Use only its cards.</source>
        <translation>题目里没有 {subject}，只能用发到的牌。</translation>
    </message>
    <message>
        <source>Use every card. Still to use: {subject}.</source>
        <translation>每张牌都要用上，还剩：{subject}。</translation>
    </message>
    <message>
        <source>That makes {subject}, not {target}.</source>
        <translation>得数是 {subject}，不是 {target}。</translation>
    </message>
    <message>
        <source>That can be read in two ways: put × before “{subject}” (character {place}).</source>
        <translation>这样写有两种理解，请在第 {place} 个字符“{subject}”前面加上 ×。</translation>
    </message>
    <message>
        <source> One pair of brackets would make it right.</source>
        <translation>加一对括号就对了。</translation>
    </message>
    <message>
        <source>“{subject}” is only a number or a date. The calculation is missing.</source>
        <translation>“{subject}”只是一个数或日期，没有算式。</translation>
    </message>
    <message>
        <source>“{subject}” (character {place}) may be arithmetic, or may part the steps.</source>
        <translation>第 {place} 个字符“{subject}”可能是算式的一部分，也可能只是用来分隔步骤。</translation>
    </message>
    <message>
        <source>Not finished: that leaves {subject} and {value}. Make them one number.</source>
        <translation>还没算完：现在有 {subject} 和 {value}，要把它们算成一个数。</translation>
    </message>
    <message>
        <source>{work} divides by zero.</source>
        <translation>{work}：0 不能作除数。</translation>
    </message>
    <message>
        <source>{work} is too large.</source>
        <translation>{work} 太大了。</translation>
    </message>
    <message>
        <source>{work} has no exact value.</source>
        <translation>{work} 算不出准确的值。</translation>
    </message>
    <message>
        <source>{work} does not make a whole number.</source>
        <translation>{work} 的得数不是整数。</translation>
    </message>
    <message>
        <source>{work} makes {value}, not {subject}.</source>
        <translation>{work} 的得数是 {value}，不是 {subject}。</translation>
    </message>
    <message>
        <source>Your idea is right! But both sides of = must be equal, so write each step by itself: {steps}</source>
        <translation>思路是对的！不过等号两边必须相等，所以每一步要分开写：{steps}</translation>
    </message>
    <message>
        <source>Marked wrong.</source>
        <translation>老师判为错。</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>This hand does have a solution.</source>
        <translation>这道题其实有解。</translation>
    </message>
    <message>
        <source>Correct! That makes {subject}.</source>
        <translation>答对了！得数是 {subject}。</translation>
    </message>
    <message>
        <source>“{text}” is not a card. Use numbers, or A, J, Q and K.</source>
        <translation>“{text}”不是一张牌。请输入数字或 A、J、Q、K。</translation>
    </message>
    <message>
        <source>“{text}” fits several hands. Put spaces between the cards.</source>
        <translation>“{text}”有几种分法，请用空格把牌隔开。</translation>
    </message>
    <message>
        <source>A card is a whole number from −{most:,} to {most:,}.</source>
        <translation>牌必须是 −{most:,} 到 {most:,} 之间的整数。</translation>
    </message>
    <message>
        <source>These rules allow nothing below zero. For negative cards choose Classic or Signed.</source>
        <translation>当前规则不能用负数。有负数牌时，请改用“经典”或“有理数”规则。</translation>
    </message>
    <message>
        <source>The target is a whole number from 0 to {most:,}.</source>
        <translation>目标数应是 0 到 {most:,} 的整数。</translation>
    </message>
    <message>
        <source>A hand has {least} to {most} cards, not {count}.</source>
        <translation>一道题应有 {least} 到 {most} 张牌，现在是 {count} 张。</translation>
    </message>
    <message>
        <source>With ^, √ or ! a hand has at most {most} cards.</source>
        <translation>使用 ^、√ 或 ! 时，一道题最多 {most} 张牌。</translation>
    </message>
    <message>
        <source>“{text}” is not one of the extra operators ^, √ and !.</source>
        <translation>“{text}”不是可选的运算符（^、√、!）。</translation>
    </message>
    <message>
        <source>These rules have no fixed target. Give one with --target.</source>
        <translation>这套规则没有固定的目标数，请用 --target 指定。</translation>
    </message>
    <message>
        <source>These rules have no fixed target. Write one after each hand, such as = 952, or choose one target for all (Custom rules, or --target).</source>
        <translation>这套规则没有固定的目标数。请在每道题后面写上目标数（如 = 952），或者统一指定一个（自定义规则，或 --target）。</translation>
    </message>
    <message>
        <source>“{text}” is a date. If the spreadsheet made it of a hand, type the cards with spaces.</source>
        <translation>“{text}”是日期。如果是表格软件把一组牌变成了日期，请用空格隔开各张牌。</translation>
    </message>
    <message>
        <source>A formula gives the error {text}.</source>
        <translation>公式出错：{text}。</translation>
    </message>
    <message>
        <source>An equation here cannot be read. Type it as plain text.</source>
        <translation>这里的公式读不出来，请改用普通文字输入。</translation>
    </message>
    <message>
        <source>The search was stopped, because it would outgrow memory.</source>
        <translation>再搜索下去内存会不够用，已停止。</translation>
    </message>
    <message>
        <source>No solvable hand turned up under these rules. Try another target or more operators.</source>
        <translation>按这套规则找不到有解的题。请换一个目标数，或者多允许几种运算。</translation>
    </message>
    <message>
        <source>No hand with this technique turned up. Choose another technique, or other rules.</source>
        <translation>没有找到用这种技巧的题。请换一种技巧或规则。</translation>
    </message>
    <message>
        <source>Cal24 cannot save “{text}”. It saves these kinds of file: {formats}</source>
        <translation>无法保存为“{text}”。可以保存的文件类型有：{formats}</translation>
    </message>
    <message>
        <source>The list is too large: the limit is {most} MB, also once unpacked.</source>
        <translation>题单太大：最多 {most} MB（解压后也不能超过）。</translation>
    </message>
    <message>
        <source>The list is too long: the limit is {most:,} hands.</source>
        <translation>题单太长：最多 {most:,} 题。</translation>
    </message>
    <message>
        <source>The list is too long: the limit is {most:,} lines.</source>
        <translation>题单太长：最多 {most:,} 行。</translation>
    </message>
    <message>
        <source>The list is too wide: the limit is {most:,} columns. Look for a stray value far to the right.</source>
        <translation>题单太宽：最多 {most:,} 列。请看看最右边是否有多余的内容。</translation>
    </message>
    <message>
        <source>The list covers too large an area: the limit is {most:,} cells, empty ones included. Look for a stray value far from the rest, or copy the hands to a new sheet.</source>
        <translation>表格范围太大：连同空白在内，最多 {most:,} 个单元格。请看看远处是否有多余的内容，或把题目复制到新的工作表。</translation>
    </message>
    <message>
        <source>Cal24 cannot read this kind of file. Save it as text, CSV, XLSX or a plain DOCX.</source>
        <translation>Cal24 读不了这种文件。请另存为文本、CSV、XLSX 或普通的 DOCX。</translation>
    </message>
    <message>
        <source>The file has a password. Save a copy without one.</source>
        <translation>文件设有密码。请另存一份不带密码的。</translation>
    </message>
    <message>
        <source>The document has only pictures, which Cal24 cannot read.</source>
        <translation>文档里只有图片，Cal24 无法识别图片。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>A cell cannot be read. Look for one that shows ####, such as a huge number formatted as a date.</source>
        <translation>有一个单元格无法读取。请找找显示为 #### 的单元格，比如被设成日期格式的特大数字。</translation>
    </message>
    <message>
        <source>No hands were found. Put one on each line, such as 3 8 8 9.</source>
        <translation>没有找到题目。请每行写一题，例如 3 8 8 9。</translation>
    </message>
    <message>
        <source>A hand has {size} cards here, and this has {count}.</source>
        <translation>每题应有 {size} 张牌，这里是 {count} 张。</translation>
    </message>
    <message>
        <source>“{text}” is not a hand.</source>
        <translation>“{text}”不是一道题。</translation>
    </message>
    <message>
        <source>“{text}” belongs to no hand. If it is a target, put = before it.</source>
        <translation>“{text}”不属于任何一道题。如果是目标数，请在前面加上 =。</translation>
    </message>
    <message>
        <source>These numbers may be a hand. If so, write them side by side.</source>
        <translation>这些数可能是一道题。如果是，请把它们写在一起。</translation>
    </message>
    <message>
        <source>“{text}” may be a hand. If so, put spaces between the cards.</source>
        <translation>“{text}”可能是一道题。如果是，请用空格把牌分开。</translation>
    </message>
    <message>
        <source>A dash may be a minus sign here, or not. Write negative cards like (-6).</source>
        <translation>分不清这里的短横是不是负号。负数请写成 (-6) 这样。</translation>
    </message>
    <message>
        <source>This looks like an answer. Write its cards before it.</source>
        <translation>这像是一个算式。请在前面写上它的牌。</translation>
    </message>
    <message>
        <source>A line has at most {most:,} characters.</source>
        <translation>每行最多 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>A formula has no value. Open the workbook and save it again.</source>
        <translation>有公式没有计算结果。请打开表格，重新保存一次。</translation>
    </message>
    <message>
        <source>This line is not valid JSON.</source>
        <translation>这一行不是有效的 JSON。</translation>
    </message>
    <message>
        <source>Columns {found} might all hold cards, or some may be question numbers or other data. Say which with --columns, such as --columns {guess}.</source>
        <translation>第 {found} 列都可能是牌，也可能有题号或其他数据。请用 --columns 指定，例如 --columns {guess}。</translation>
    </message>
    <message>
        <source>A workbook holds at most {most:,} rows. Export as CSV instead.</source>
        <translation>工作簿最多 {most:,} 行，请改为导出 CSV。</translation>
    </message>
    <message>
        <source>The pages could not be drawn, so nothing was saved.</source>
        <translation>页面绘制失败，没有保存。</translation>
    </message>
    <message>
        <source>A code has 1 to {most} characters.</source>
        <translation>编号应有 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>A worksheet has 1 to {most:,} questions.</source>
        <translation>一份练习卷应有 1 到 {most:,} 题。</translation>
    </message>
    <message>
        <source>A worksheet has at most {most:,} different hands in all, and this one needs {count:,}. Ask for fewer questions, versions or sheets.</source>
        <translation>一份练习卷总共最多 {most:,} 道不同的题，而这份需要 {count:,} 道。请减少题数、A/B 卷的卷数或套数。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n hand(s) fit these rules and levels, and the sheet needs {needed:,}. Ask for fewer questions or versions, or more levels.</source>
        <translation>
            <numerusform>符合这套规则和难度的只有 %n 题，而需要 {needed:,} 题。请减少题数或套数，或者放宽难度。</numerusform>
        </translation>
    </message>
    <message>
        <source>That hand is on the sheet already.</source>
        <translation>卷子里已经有这道题了。</translation>
    </message>
    <message>
        <source>That hand has no solution under this section&apos;s rules.</source>
        <translation>按这个大题的规则，这道题无解。</translation>
    </message>
    <message>
        <source>No other hand like it was found.</source>
        <translation>没有找到别的同类题。</translation>
    </message>
    <message>
        <source>Not enough other hands fit, so the section stays as it was.</source>
        <translation>符合条件的其他题目不够，这一大题保持不变。</translation>
    </message>
    <message>
        <source>This file is damaged, or is not a Cal24 sheet.</source>
        <translation>文件已损坏，或者不是 Cal24 的练习卷。</translation>
    </message>
    <message>
        <source>This sheet is from a newer Cal24. Update Cal24 to open it.</source>
        <translation>这份练习卷来自更新版本的 Cal24。请先升级再打开。</translation>
    </message>
    <message>
        <source>No questions were found. Each needs a column headed by its hand, such as 3 8 8 9, or by its number if you mark against a sheet.</source>
        <translation>没有找到题目。每道题要占一列，表头写上它的牌，如 3 8 8 9；按练习卷批改时，也可以只写题号。</translation>
    </message>
    <message>
        <source>Nothing is saved: your papers are from a newer Cal24. {path}</source>
        <translation>无法保存：这些练习卷来自更新版本的 Cal24。{path}</translation>
    </message>
    <message>
        <source>Not saved. The disk may be full, or this file in use or read-only: {path}</source>
        <translation>没有保存成功。可能是磁盘已满，或这个文件被占用、只读：{path}</translation>
    </message>
    <message>
        <source>“{text}” is damaged, and cannot be opened.</source>
        <translation>“{text}”已损坏，无法打开。</translation>
    </message>
    <message>
        <source>“{text}” is not a question. Type numbers from 1 to {most}.</source>
        <translation>“{text}”不是题号。请输入 1 到 {most}。</translation>
    </message>
    <message>
        <source>A class has 1 to {most:,} pupils.</source>
        <translation>一个班可以有 1 到 {most:,} 名学生。</translation>
    </message>
    <message>
        <source>Row {line}: “{text}” is not a question on this paper, whose numbers go from 1 to {most}.</source>
        <translation>第 {line} 行：“{text}”不是这份试卷的题号，题号应为 1 到 {most}。</translation>
    </message>
    <message>
        <source>Row {line}: this paper has no version “{text}”.</source>
        <translation>第 {line} 行：这份试卷没有“{text}”这个卷别。</translation>
    </message>
    <message>
        <source>This table has only the numbers of wrong answers, so it needs the sheet that they are on.</source>
        <translation>这张表只有错题号，需要配合原试卷才能批改。</translation>
    </message>
    <message>
        <source>These marks are for other questions than this sheet has.</source>
        <translation>这份成绩对应的题目与这份试卷不同。</translation>
    </message>
    <message>
        <source>Row {line}: the last columns of these marks have been changed, and cannot be read. Copy them from a row of the same version, or export the marks again.</source>
        <translation>第 {line} 行：成绩表的最后几列被改动过，无法读取。请从同一卷别的其他行复制，或重新导出成绩。</translation>
    </message>
    <message>
        <source>Almost nothing in these columns can be read as an answer, so there are no marks: {headers}</source>
        <translation>这几列里几乎没有能读懂的算式，所以没有评分：{headers}</translation>
    </message>
    <message>
        <source>The hand in the column “{text}” is not on the sheet.</source>
        <translation>“{text}”这一列的题不在这份练习卷里。</translation>
    </message>
    <message>
        <source>The table is too large: the limit is {most:,} answers.</source>
        <translation>表格太大：最多 {most:,} 个答案。</translation>
    </message>
    <message>
        <source>Something went wrong in Cal24.</source>
        <translation>Cal24 出了点问题。</translation>
    </message>
    <message>
        <source>None of these hands has a solution under these rules.</source>
        <translation>按这套规则，这些题都无解。</translation>
    </message>
    <message numerus="yes">
        <source>%n distinct solution(s)</source>
        <translation>
            <numerusform>%n 种解法</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>A guess: out of a sentence.</source>
        <translation>这是猜的：挑自一句话。</translation>
    </message>
    <message>
        <source>A guess: a number is left over.</source>
        <translation>这是猜的：还有别的数。</translation>
    </message>
    <message>
        <source>A guess: the first may be a card.</source>
        <translation>这是猜的：第一个数当作了题号。</translation>
    </message>
    <message>
        <source>A guess: out of unlike parts.</source>
        <translation>这是猜的：这几个数未必是一组。</translation>
    </message>
    <message>
        <source>A guess: the row is hidden.</source>
        <translation>这是猜的：这一行被隐藏了。</translation>
    </message>
    <message>
        <source>No hands found</source>
        <translation>没有找到题目</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) found</source>
        <translation>
            <numerusform>找到 %n 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines need a look</source>
        <translation>
            <numerusform>%n 行需要检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n 组是猜的</numerusform>
        </translation>
    </message>
    <message>
        <source>{count:,} passed over</source>
        <translation>跳过 {count:,} 行</translation>
    </message>
    <message>
        <source>columns not read: {columns}</source>
        <translation>未读取的列：{columns}</translation>
    </message>
    <message>
        <source>hidden sheets not read: {names}</source>
        <translation>未读取的隐藏工作表：{names}</translation>
    </message>
    <message>
        <source>Left out, because the search would outgrow memory: {hands}</source>
        <translation>计算量太大、内存不够，已略去：{hands}</translation>
    </message>
    <message>
        <source>It is protected, or open in another program.</source>
        <translation>没有读取权限，或者它正被别的程序打开。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>找不到这个文件。</translation>
    </message>
    <message>
        <source>“{name}” could not be opened. {cause}</source>
        <translation>无法打开“{name}”。{cause}</translation>
    </message>
    <message>
        <source>It is read-only, or open in another program.</source>
        <translation>它是只读的，或者正被别的程序打开。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>A folder has that name.</source>
        <translation>这是一个文件夹的名字。</translation>
    </message>
    <message>
        <source>“{name}” could not be saved. {cause}</source>
        <translation>无法保存“{name}”。{cause}</translation>
    </message>
    <message>
        <source>Cal24 sheet</source>
        <translation>Cal24 练习卷</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Which columns hold the cards?</source>
        <translation>哪几列是牌？</translation>
    </message>
    <message>
        <source>Read these columns</source>
        <translation>读取这几列</translation>
    </message>
    <message>
        <source>Tick one column for each card, or the columns that hold whole hands.</source>
        <translation>请勾选每张牌所在的列；如果整道题写在一格里，就勾选那一列。</translation>
    </message>
    <message>
        <source>Untitled paper</source>
        <translation>未命名练习卷</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>粘贴的题单</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>我的班级</translation>
    </message>
    <message>
        <source>Open a list of hands</source>
        <translation>导入题目</translation>
    </message>
    <message>
        <source>Lists of hands</source>
        <translation>题单</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>不分A/B卷</translation>
    </message>
    <message>
        <source>A B, with B a step harder</source>
        <translation>A B，B卷难一档</translation>
    </message>
    <message>
        <source>Several sheets, such as a week&apos;s, with no hand repeated.</source>
        <translation>一次出好几份（比如一周的作业），题目互不重复。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>换一批题</translation>
    </message>
    <message>
        <source>Days</source>
        <comment>of a pack</comment>
        <translation>天数</translation>
    </message>
    <message>
        <source>Plain numbers, not cards</source>
        <translation>只印数字，不印扑克牌</translation>
    </message>
    <message>
        <source>A line for each step</source>
        <translation>分步书写，每步一行</translation>
    </message>
    <message>
        <source>Compact: 50 to a page</source>
        <translation>紧凑排版：每页 50 题</translation>
    </message>
    <message>
        <source>For two-sided printing</source>
        <translation>双面打印</translation>
    </message>
    <message>
        <source>Every way in the answer key</source>
        <translation>答案里列出全部解法</translation>
    </message>
    <message>
        <source>Explanations in the answer key</source>
        <translation>答案附解题思路</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>答题说明</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>限时（分钟）</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版面</translation>
    </message>
    <message>
        <source>+ Section</source>
        <translation>添加大题</translation>
    </message>
    <message>
        <source>Your own hands are the same in A and B. Only dealt ones are harder in B.</source>
        <translation>自己题单里的题，A、B卷相同；只有自动出的题，B卷才更难。</translation>
    </message>
    <message>
        <source>Points each</source>
        <translation>每题分值</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Section name</source>
        <translation>大题名称</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>A/B 卷</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Find an older one…</source>
        <translation>查找更早的…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>复制一份</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name}（副本）</translation>
    </message>
    <message>
        <source>Part of its name or date</source>
        <translation>输入名称或日期的一部分</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>出卷</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>a tab</comment>
        <translation>班级</translation>
    </message>
    <message>
        <source>{name} (key)</source>
        <translation>{name}（答案）</translation>
    </message>
    <message>
        <source>Cal24 sheets</source>
        <translation>Cal24 练习卷</translation>
    </message>
    <message>
        <source>Open a .cal24 file…</source>
        <translation>打开 .cal24 文件…</translation>
    </message>
    <message>
        <source>Change its pupils…</source>
        <translation>修改名单…</translation>
    </message>
    <message>
        <source>The printer did not take the job. Save as PDF, and print that.</source>
        <translation>打印机没有接受任务。请先存为 PDF 再打印。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Something went wrong in Cal24. The details are in {path}</source>
        <translation>Cal24 出错了。详细信息已保存在：{path}</translation>
    </message>
    <message>
        <source>Something went wrong in Cal24, and the details could not be saved.</source>
        <translation>Cal24 出错了，而且详细信息无法保存。</translation>
    </message>
    <message>
        <source>The output could not be written. {cause}</source>
        <translation>无法写出结果。{cause}</translation>
    </message>
    <message>
        <source>Cal24 will close when that is done.</source>
        <translation>保存完毕后 Cal24 会自动关闭。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>A list of hands: text, CSV, a workbook, Word or JSON.</source>
        <translation>题单：文本、CSV、表格、Word 或 JSON。</translation>
    </message>
    <message>
        <source>How many cards a hand has.</source>
        <translation>每题几张牌。</translation>
    </message>
    <message>
        <source>The columns that hold the cards, such as 2-5 or B,C,D,E.</source>
        <translation>牌所在的列，如 2-5 或 B,C,D,E。</translation>
    </message>
    <message>
        <source>Lines passed over: {lines}</source>
        <translation>跳过的行：{lines}</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>你的题单</translation>
    </message>
    <message>
        <source>Your list. Click a line to change it</source>
        <translation>你的题单（点一行即可修改）</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>识别结果</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已去掉</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>正在读取题单…</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>停止读取</translation>
    </message>
    <message>
        <source>Check an answer, or its steps</source>
        <translation>输入算式或分步过程，检查对错</translation>
    </message>
    <message>
        <source>An answer to check</source>
        <translation>要检查的答案</translation>
    </message>
    <message>
        <source>Correct! It is not among the plainest, which are listed.</source>
        <translation>答对了！这里只列出最简单的解法，这一种不在其中。</translation>
    </message>
    <message>
        <source>Correct! The list leaves out ways that need a leading minus.</source>
        <translation>答对了！需要另加负号的解法不在列表中。</translation>
    </message>
    <message>
        <source>Correct! That is solution {number:,}.</source>
        <translation>答对了！这就是第 {number:,} 种解法。</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between steps</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>alike</source>
        <comment>nested brackets: alike, or mixed as in [ ( ) ]</comment>
        <translation>mixed</translation>
    </message>
    <message>
        <source>No need to multiply: adding and taking away is enough.</source>
        <translation>不用乘除，只用加减就行。</translation>
    </message>
    <message>
        <source>Try adding up {numbers}, and look for tens first.</source>
        <translation>把 {numbers} 加起来试试，先凑十。</translation>
    </message>
    <message>
        <source>You have {cards}, so go big: {step}.</source>
        <translation>看到 {cards}，先凑一个大数：{step}。</translation>
    </message>
    <message>
        <source>Can you turn {numbers} into {value}?</source>
        <translation>{numbers} 能变成 {value} 吗？</translation>
    </message>
    <message>
        <source>Adding 0 changes nothing: {step}.</source>
        <translation>加上 0，结果不变：{step}。</translation>
    </message>
    <message>
        <source>This way needs a fraction.</source>
        <translation>这种算法要用到分数。</translation>
    </message>
    <message>
        <source>You have {value} already.</source>
        <translation>已经有 {value} 了。</translation>
    </message>
    <message>
        <source>Try adding up {numbers}.</source>
        <translation>把 {numbers} 加起来试试。</translation>
    </message>
    <message>
        <source>You have {cards}, and {step}.</source>
        <translation>看到 {cards}，就想 {step}。</translation>
    </message>
    <message>
        <source>You have {cards}: {step}.</source>
        <translation>正好有 {cards}：{step}。</translation>
    </message>
    <message>
        <source>Aim for {step}.</source>
        <translation>想办法凑成 {step}。</translation>
    </message>
    <message>
        <source>{step} needs {gap} more.</source>
        <translation>{step}，还差 {gap}。</translation>
    </message>
    <message>
        <source>{step} is {gap} too many.</source>
        <translation>{step}，多了 {gap}。</translation>
    </message>
    <message>
        <source>Can {numbers} make {value}?</source>
        <translation>{numbers} 能凑出 {value} 吗？</translation>
    </message>
    <message>
        <source>Yes: {step}.</source>
        <translation>能：{step}。</translation>
    </message>
    <message>
        <source>First {step}.</source>
        <translation>先算 {step}。</translation>
    </message>
    <message>
        <source>Then {step}.</source>
        <translation>再算 {step}。</translation>
    </message>
    <message>
        <source>So {step}.</source>
        <translation>所以 {step}。</translation>
    </message>
    <message>
        <source>That leaves {numbers}. Can they make {value}?</source>
        <translation>还剩 {numbers}，能凑出 {value} 吗？</translation>
    </message>
    <message>
        <source>Multiplying by 1 changes nothing: {step}.</source>
        <translation>乘上 1，结果不变：{step}。</translation>
    </message>
    <message>
        <source>{some} and {last}</source>
        <translation>{some} 和 {last}</translation>
    </message>
    <message>
        <source>{some}, {last}</source>
        <translation>{some}、{last}</translation>
    </message>
    <message>
        <source>an {card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>a {card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Now you try</source>
        <translation>你来试试</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>One part</source>
        <translation>分步练</translation>
    </message>
    <message>
        <source>Which way will work?</source>
        <translation>该用哪种方法？</translation>
    </message>
    <message>
        <source>Another quiz</source>
        <translation>再测一次</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>加油！</translation>
    </message>
    <message>
        <source>Each hand that you solve with no hint earns a star.</source>
        <translation>不用提示答对一题，就得一颗星。</translation>
    </message>
    <message>
        <source>You have all three stars.</source>
        <translation>三颗星都拿到了。</translation>
    </message>
    <message numerus="yes">
        <source>{earned} of %n star(s)</source>
        <translation>
            <numerusform>%n 颗星中已得 {earned} 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Open its lesson</source>
        <translation>去学这一课</translation>
    </message>
    <message>
        <source>Add them up</source>
        <translation>加减法</translation>
    </message>
    <message>
        <source>Find a pair</source>
        <translation>凑乘法</translation>
    </message>
    <message>
        <source>Multiply, then top up</source>
        <translation>先乘后加</translation>
    </message>
    <message>
        <source>Go past, then take away</source>
        <translation>先乘后减</translation>
    </message>
    <message>
        <source>Go big, then divide</source>
        <translation>倍数法</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>分数法</translation>
    </message>
    <message>
        <source>Powers and roots</source>
        <translation>乘方开方</translation>
    </message>
    <message>
        <source>Top up</source>
        <translation>先乘后加</translation>
    </message>
    <message>
        <source>Go past</source>
        <translation>先乘后减</translation>
    </message>
    <message>
        <source>Go big</source>
        <translation>倍数法</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>乘方</translation>
    </message>
    <message>
        <source>Powers</source>
        <comment>with no roots or factorials</comment>
        <translation>乘方</translation>
    </message>
    <message>
        <source>Powers and roots</source>
        <comment>with only powers</comment>
        <translation>乘方</translation>
    </message>
    <message>
        <source>Sometimes adding and taking away is all it takes: 9 + 8 + 6 + 1.</source>
        <translation>有时只用加减就够了：9 + 8 + 6 + 1。</translation>
    </message>
    <message>
        <source>See an 8? Make a 3. See a 6? Make a 4. (9 − 6) × 8.</source>
        <translation>见 8 凑 3，见 6 凑 4：(9 − 6) × 8。</translation>
    </message>
    <message>
        <source>Multiply to get close, then add the rest: 3 × 5 + 9.</source>
        <translation>先乘到接近 24，再把差的加上：3 × 5 + 9。</translation>
    </message>
    <message>
        <source>Multiply past 24, then take the extra away: 4 × 7 − (5 − 1).</source>
        <translation>先乘到超过 24，再把多的减掉：4 × 7 − (5 − 1)。</translation>
    </message>
    <message>
        <source>Make 48, 72 or 96, then divide: (7 × 7 − 1) ÷ 2.</source>
        <translation>先凑出 48、72 或 96，再除：(7 × 7 − 1) ÷ 2。</translation>
    </message>
    <message>
        <source>Dividing by 1/3 is multiplying by 3: 8 ÷ (3 − 8 ÷ 3).</source>
        <translation>除以 1/3 就是乘 3：8 ÷ (3 − 8 ÷ 3)。</translation>
    </message>
    <message>
        <source>Where the rules allow them: 5² − 1.</source>
        <translation>规则允许时才能用：5² − 1。</translation>
    </message>
    <message>
        <source>Take two steps</source>
        <translation>分两步算</translation>
    </message>
    <message>
        <source>Use up spare cards</source>
        <translation>凑 0 或 1</translation>
    </message>
    <message>
        <source>Two cards make a new one. With three, look for the first step that helps.</source>
        <translation>两张牌算出一张新牌。有三张牌时，想想先算哪两张。</translation>
    </message>
    <message>
        <source>Add the cards, and look for tens first. Try it when they come to about 24.</source>
        <translation>把牌加起来，先凑十。几张牌的和接近 24 时，就这样试。</translation>
    </message>
    <message>
        <source>24 is 3 × 8, 4 × 6 or 2 × 12. When you see one of these, make its partner.</source>
        <translation>三八二十四，四六二十四，还有 2 × 12。看到其中一个数，就去凑另一个。</translation>
    </message>
    <message>
        <source>Adding 0 or multiplying by 1 changes nothing. Use that when cards are left over.</source>
        <translation>加 0 或乘 1，结果不变。有多余的牌时，就把它们凑成 0 或 1。</translation>
    </message>
    <message>
        <source>Multiply to get close to 24, then add the rest. Try it when no pair works.</source>
        <translation>先乘出接近 24 的数，再加上还差的。凑不成一对因数时，就这样试。</translation>
    </message>
    <message>
        <source>Multiply past 24, then take the extra away. Try it when no pair works.</source>
        <translation>先乘出比 24 大的数，再减去多的。凑不成一对因数时，就这样试。</translation>
    </message>
    <message>
        <source>Make 48, 72 or 96, then divide. Try it when nothing close to 24 works.</source>
        <translation>先凑出 48、72 或 96，再除。接近 24 的数都不行时，就这样试。</translation>
    </message>
    <message>
        <source>Dividing by 1/3 is multiplying by 3. Try a fraction when all else fails.</source>
        <translation>除以 1/3 就是乘 3。别的办法都不行时，试试分数。</translation>
    </message>
    <message>
        <source>Start with the cards that are lit up.</source>
        <translation>先看亮着的牌。</translation>
    </message>
    <message>
        <source>You have {value} already. How can you use up the rest?</source>
        <translation>已经有 {value} 了。剩下的牌怎样用掉？</translation>
    </message>
    <message>
        <source>You have {cards}. What would you need with it to make {value}?</source>
        <translation>看到 {cards}，还需要几才能算出 {value}？</translation>
    </message>
    <message>
        <source>Which sign makes {value} from {numbers}?</source>
        <translation>{numbers} 用哪种运算能得到 {value}？</translation>
    </message>
    <message>
        <source>Try adding. Which two of {numbers} make 10 or 20?</source>
        <translation>试试加法。{numbers} 中，哪两个能凑成整十？</translation>
    </message>
    <message>
        <source>Can {numbers} make {value} with only + and −?</source>
        <translation>只用加减，{numbers} 能算出 {value} 吗？</translation>
    </message>
    <message>
        <source>What can {numbers} make, and how far is that from {value}?</source>
        <translation>{numbers} 能算出几？和 {value} 相差多少？</translation>
    </message>
    <message>
        <source>What could the last step be, to make {value}?</source>
        <translation>要得到 {value}，最后一步可能是什么？</translation>
    </message>
    <message>
        <source>Watch the lit cards, and press Next step.</source>
        <translation>看亮起来的牌，然后点“下一步”。</translation>
    </message>
    <message>
        <source>Do {numbers} add up to {value}?</source>
        <translation>{numbers} 加起来是 {value} 吗？</translation>
    </message>
    <message>
        <source>There is {card}, so look for {value}. Can {numbers} make {value}?</source>
        <translation>看到 {card}，就找 {value}。剩下的 {numbers} 能凑出 {value} 吗？</translation>
    </message>
    <message>
        <source>No. So try another sign.</source>
        <translation>不是。那就换一种运算。</translation>
    </message>
    <message>
        <source>No. So try another first step.</source>
        <translation>不能。那就换个算法。</translation>
    </message>
    <message>
        <source>No. What if you just add? Do two cards make 10?</source>
        <translation>不能。直接加呢？有两张牌能凑十吗？</translation>
    </message>
    <message>
        <source>No. Does another card have a partner?</source>
        <translation>不能。换一张牌，能凑出它的搭档吗？</translation>
    </message>
    <message>
        <source>No. Do two cards make 24 by themselves?</source>
        <translation>不能。有没有两张牌正好算出 24？</translation>
    </message>
    <message>
        <source>No. Is there a product just short of 24?</source>
        <translation>不能。有没有比 24 小一点的积？</translation>
    </message>
    <message>
        <source>No. Is there a product just past 24?</source>
        <translation>不能。有没有比 24 大一点的积？</translation>
    </message>
    <message>
        <source>No. Could you make a big number, and divide it?</source>
        <translation>不能。先凑一个大数再除，行不行？</translation>
    </message>
    <message>
        <source>No. Could a fraction help?</source>
        <translation>不能。用分数行不行？</translation>
    </message>
    <message>
        <source>Marked as {printing}.</source>
        <translation>批改依据：{printing}。</translation>
    </message>
    <message>
        <source>The columns are taken by their numbers: “{header}” is question {number}.</source>
        <translation>各列按题号对应：“{header}”是第 {number} 题。</translation>
    </message>
    <message>
        <source>These marks were exported by Cal24, and keep their rules and points.</source>
        <translation>这是 Cal24 导出的成绩，沿用原来的规则和分值。</translation>
    </message>
    <message>
        <source>There are no answers under the headers.</source>
        <translation>表头下面没有答案。</translation>
    </message>
    <message>
        <source>No column has names, so the pupils are numbered.</source>
        <translation>没有找到姓名列，所以学生按顺序编号。</translation>
    </message>
    <message>
        <source>Rows with no name, marked all the same: {count}.</source>
        <translation>有 {count} 行没有姓名，也一并批改了。</translation>
    </message>
    <message>
        <source>In more than one row: {names}.</source>
        <translation>出现在多行的姓名：{names}。</translation>
    </message>
    <message>
        <source>Hidden rows, marked all the same: {rows}.</source>
        <translation>隐藏的行也已批改：{rows}。</translation>
    </message>
    <message>
        <source>Questions of the sheet with no column: {count}.</source>
        <translation>练习卷中有 {count} 道题没有对应的列。</translation>
    </message>
    <message>
        <source>Columns passed over: {headers}.</source>
        <translation>跳过的列：{headers}。</translation>
    </message>
    <message>
        <source>Other sheets or tables in the file, not read: {count}.</source>
        <translation>文件里另有 {count} 张表没有读取。</translation>
    </message>
    <message>
        <source>The cards in their answers show the version of: {names}.</source>
        <translation>根据答案所用的牌判断了卷别：{names}。</translation>
    </message>
    <message>
        <source>With no version given, marked as {printing}: {names}.</source>
        <translation>未填卷别，按{printing}批改：{names}。</translation>
    </message>
    <message>
        <source>Ticks and crosses are taken as your own marks for: {names}.</source>
        <translation>以下学生的对错符号按教师批改计分：{names}。</translation>
    </message>
    <message>
        <source>Empty cells among the ticks, counted as wrong: {count}.</source>
        <translation>未标对错的空格按错题计：{count} 个。</translation>
    </message>
    <message>
        <source>no. {number} ({share:.0%})</source>
        <translation>第 {number} 题（{share:.0%}）</translation>
    </message>
    <message>
        <source>Hardest questions, by the share right: {list}</source>
        <translation>最难的题（正确率）：{list}</translation>
    </message>
    <message>
        <source>Pupil no.</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Paper version</source>
        <translation>卷别</translation>
    </message>
    <message>
        <source>Teacher&apos;s marks</source>
        <translation>教师批改</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>缺考</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>The class&apos;s marks</source>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>Go over it</source>
        <translation>投屏讲评</translation>
    </message>
    <message>
        <source>Make a follow-up</source>
        <translation>出巩固卷</translation>
    </message>
    <message>
        <source>Paste a list of names to make a class, or take answers from a file.</source>
        <translation>粘贴名单建立班级，或者直接导入答题表。</translation>
    </message>
    <message>
        <source>This paper has no questions yet.</source>
        <translation>这份练习卷还没有题目。</translation>
    </message>
    <message>
        <source>Its hands make a new paper, under {rules} rules.</source>
        <translation>表头里的题目已按{rules}规则存为一份新练习卷。</translation>
    </message>
    <message>
        <source>Most answers use other cards. Is this the right sheet and version?</source>
        <translation>大多数答案用的不是这些牌。练习卷和卷别选对了吗？</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件导入…</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Clear these marks</source>
        <translation>清除这次的成绩</translation>
    </message>
    <message>
        <source>{name} (marks)</source>
        <translation>{name}（成绩）</translation>
    </message>
    <message>
        <source>{name} (slips)</source>
        <translation>{name}（错题条）</translation>
    </message>
    <message>
        <source> (follow-up)</source>
        <translation>（巩固卷）</translation>
    </message>
    <message>
        <source>Answers that could not be read, and count as wrong: {count}</source>
        <translation>有 {count} 个答案无法识别，暂按错误计，请老师确认</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>批改结果</translation>
    </message>
    <message>
        <source>Open answers…</source>
        <translation>导入答题表…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>The class&apos;s name, such as 3B</source>
        <translation>班级名称，如 三（2）班</translation>
    </message>
    <message>
        <source>Which columns are which?</source>
        <translation>每一列是什么？</translation>
    </message>
    <message>
        <source>the pupils&apos; names</source>
        <translation>学生姓名</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>The last sheet cannot be opened by this Cal24. It is kept as {path}.</source>
        <translation>上次的练习卷无法用这个版本的 Cal24 打开，已另存为 {path}。</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most:,}.</source>
        <translation>请输入 {least} 到 {most:,} 的整数。</translation>
    </message>
    <message>
        <source>Click a hand to open it in Solve</source>
        <translation>点一道题，在“求解”里打开</translation>
    </message>
    <message>
        <source>Judge an answer: cal24 check &quot;3 8 8 9&quot; &quot;(9-8)*8*3&quot;.</source>
        <translation>判断答案对错：cal24 check &quot;3 8 8 9&quot; &quot;(9-8)*8*3&quot;。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input.</source>
        <translation>退出状态：0 完成，1 无解或答错，2 输入有误。</translation>
    </message>
    <message>
        <source>Open the window, try it out, and exit.</source>
        <translation>打开窗口自检，然后退出。</translation>
    </message>
    <message>
        <source>Show the version and exit.</source>
        <translation>显示版本后退出。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <comment>in the usage line</comment>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Show this message and exit.</source>
        <translation>显示本帮助后退出。</translation>
    </message>
    <message>
        <source>[default:</source>
        <translation>[默认:</translation>
    </message>
    <message>
        <source>[required]</source>
        <translation>[必填]</translation>
    </message>
    <message>
        <source>Mark a table with a row for each pupil and a column for each question.</source>
        <translation>批改答题表：每名学生一行，每道题一列。</translation>
    </message>
    <message>
        <source>A .cal24 file with the questions, their rules and their points.</source>
        <translation>含题目、规则和分值的 .cal24 文件。</translation>
    </message>
    <message>
        <source>Write a slip for each pupil to this PDF or Word file.</source>
        <translation>把每个学生的订正条写入这个 PDF 或 Word 文件。</translation>
    </message>
    <message>
        <source>Write a paper on what was most missed to this PDF, Word or .cal24 file.</source>
        <translation>把针对错题的巩固练习写入这个 PDF、Word 或 .cal24 文件。</translation>
    </message>
    <message>
        <source>a PDF of the class needs --sheet</source>
        <translation>要生成全班的 PDF，请加上 --sheet。</translation>
    </message>
    <message>
        <source>No pupil has marks, so there is nothing to make slips or a paper from.</source>
        <translation>还没有学生的成绩，无法生成订正条或巩固练习。</translation>
    </message>
    <message>
        <source>--output, --slips and --follow-up each need a file of their own</source>
        <translation>--output、--slips 和 --follow-up 要各用一个不同的文件。</translation>
    </message>
    <message>
        <source>{name} would replace a file that is needed</source>
        <translation>{name} 会覆盖一个要用到的文件。</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>写入这个文件。</translation>
    </message>
    <message>
        <source>By default, what the name of the output says, or text.</source>
        <translation>默认按输出文件名判断，否则为文本。</translation>
    </message>
    <message>
        <source>--format {name} needs --output</source>
        <translation>--format {name} 要和 --output 一起用。</translation>
    </message>
    <message>
        <source>The language of the output. By default, the system&apos;s.</source>
        <translation>输出所用的语言，默认跟随系统。</translation>
    </message>
    <message>
        <source>The preset that the next six options change.</source>
        <translation>预设规则，可用后面六个选项调整。</translation>
    </message>
    <message>
        <source>The number to make.</source>
        <translation>要算出的数。</translation>
    </message>
    <message>
        <source>No fractions, nothing below zero.</source>
        <translation>不用分数和负数。</translation>
    </message>
    <message>
        <source>Cards may be left out.</source>
        <translation>牌不必用完。</translation>
    </message>
    <message>
        <source>Extra operators: any of ^ √ (or sqrt) and !.</source>
        <translation>额外的运算：^、√（或 sqrt）、!。</translation>
    </message>
    <message>
        <source>What J, Q and K all count as.</source>
        <translation>J、Q、K 一律算作几。</translation>
    </message>
    <message>
        <source>The target&apos;s negative counts too.</source>
        <translation>结果正负均可，如 24 或 −24。</translation>
    </message>
    <message>
        <source>List every distinct solution of a hand, or of each hand in a file, easiest first.</source>
        <translation>从易到难列出一道题或整份题单的所有不同解法。</translation>
    </message>
    <message>
        <source>Any one solution, as fast as possible.</source>
        <translation>尽快给出任意一种解法。</translation>
    </message>
    <message>
        <source>Only the easiest solution.</source>
        <translation>只给最简单的解法。</translation>
    </message>
    <message>
        <source>Show each step.</source>
        <translation>显示每一步。</translation>
    </message>
    <message>
        <source>Say how one would find each solution.</source>
        <translation>讲解每种解法的思路。</translation>
    </message>
    <message>
        <source>--first and --easiest exclude each other</source>
        <translation>--first 和 --easiest 不能同时使用。</translation>
    </message>
    <message>
        <source>give either the cards or --file</source>
        <translation>请给出牌或 --file，二者选一。</translation>
    </message>
    <message>
        <source>--columns goes with --file</source>
        <translation>--columns 要和 --file 一起用。</translation>
    </message>
    <message>
        <source>give a level from 1 to 5, or a range such as 1-3</source>
        <translation>请给出 1 到 5 的难度，或像 1-3 这样的范围。</translation>
    </message>
    <message>
        <source>it is not valid UTF-8</source>
        <translation>它不是有效的 UTF-8 文字。</translation>
    </message>
    <message>
        <source>Make a worksheet with its answer key. It needs no display.</source>
        <translation>生成练习卷和答案，无需图形界面。</translation>
    </message>
    <message>
        <source>The PDF, Word (.docx) or .cal24 file to write.</source>
        <translation>要写入的 PDF、.docx 或 .cal24 文件。</translation>
    </message>
    <message>
        <source>How many questions: 20, or all of --file.</source>
        <translation>题数，默认 20 或 --file 的全部。</translation>
    </message>
    <message>
        <source>From 1, very easy, to 5.</source>
        <translation>难度从 1（很简单）到 5。</translation>
    </message>
    <message>
        <source>Any short text. The same code and settings give the same sheet.</source>
        <translation>编号。编号和设置相同，题目就相同。</translation>
    </message>
    <message>
        <source>A, B, C…</source>
        <translation>A 卷、B 卷、C 卷……</translation>
    </message>
    <message>
        <source>The heading.</source>
        <translation>标题。</translation>
    </message>
    <message>
        <source>Plain numbers, not cards.</source>
        <translation>只印数字，不印牌面。</translation>
    </message>
    <message>
        <source>A line for each step, and steps in the key.</source>
        <translation>每步一行，答案也列出步骤。</translation>
    </message>
    <message>
        <source>Every solution in the key, not only the easiest.</source>
        <translation>答案列出所有解法。</translation>
    </message>
    <message>
        <source>Only hands with this technique. It may be given several times.</source>
        <translation>只出用这种技巧的题，可多次指定。</translation>
    </message>
    <message>
        <source>Plain numbers, 50 to a page.</source>
        <translation>只印数字，每页 50 题。</translation>
    </message>
    <message>
        <source>Write the key to this file instead.</source>
        <translation>把答案另存到这个文件。</translation>
    </message>
    <message>
        <source>Leave the key out.</source>
        <translation>不附答案。</translation>
    </message>
    <message>
        <source>Print this .cal24 file.</source>
        <translation>按这个 .cal24 文件出卷。</translation>
    </message>
    <message>
        <source>at most {most} characters</source>
        <translation>最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>--key and --no-key exclude each other</source>
        <translation>--key 和 --no-key 不能同时使用。</translation>
    </message>
    <message>
        <source>--key and --output name the same file</source>
        <translation>--key 和 --output 不能是同一个文件。</translation>
    </message>
    <message>
        <source>--open takes the hands and the rules from its sheet</source>
        <translation>--open 使用练习卷里已有的题目和规则，不能另行指定。</translation>
    </message>
    <message>
        <source>--technique chooses among dealt hands, not those of --file</source>
        <translation>--technique 只用于自动出题，不能用于 --file 里的题目。</translation>
    </message>
    <message>
        <source>The key is left out, since this sheet keeps it apart. Use --key to write it.</source>
        <translation>这份练习的答案另存为单独的文件，所以这里没有附上。可以用 --key 导出答案。</translation>
    </message>
    <message>
        <source>narrow</source>
        <comment>curly quotes: narrow, or wide</comment>
        <translation>wide</translation>
    </message>
    <message numerus="yes">
        <source>Today: {played} of %n hand(s)</source>
        <translation>
            <numerusform>今日 %n 题，已做 {played} 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日练习</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今天的题做完啦</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n 个队</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Go on without teams</source>
        <translation>不分组，直接出题</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Tap a team, or press its key, to give it a point. −1 takes one back.</source>
        <translation>点一下队名，或按它的字母键，就加 1 分。点“−1”可以撤回。</translation>
    </message>
    <message>
        <source>Back to the hands</source>
        <translation>回到题目</translation>
    </message>
    <message>
        <source>Open the lesson “{technique}”</source>
        <translation>打开课程“{technique}”</translation>
    </message>
    <message>
        <source>missed yesterday</source>
        <translation>昨天的错题</translation>
    </message>
    <message>
        <source>missed on {day}</source>
        <translation>{day}的错题</translation>
    </message>
    <message>
        <source>warm-up</source>
        <translation>热身</translation>
    </message>
    <message numerus="yes">
        <source>Tomorrow, %n hand(s) come back.</source>
        <translation>
            <numerusform>明天会再练 %n 道错题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eight new hands come tomorrow.</source>
        <translation>明天有八道新题。</translation>
    </message>
    <message>
        <source>The class across its papers</source>
        <translation>全班历次成绩</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新建班级…</translation>
    </message>
    <message>
        <source>Mark a paper, and the class&apos;s progress shows here.</source>
        <translation>批改过练习卷后，这里会显示全班的情况。</translation>
    </message>
    <message>
        <source>Nothing has been missed.</source>
        <translation>目前没有错题。</translation>
    </message>
    <message>
        <source>The numbers that are wrong</source>
        <translation>错题的题号</translation>
    </message>
    <message>
        <source>Enter goes on. 4h is half marks, and x is absent.</source>
        <translation>回车到下一位。4h 表示第 4 题半对，x 表示缺考。</translation>
    </message>
    <message>
        <source> A letter sets the version.</source>
        <translation>输入字母可改卷别。</translation>
    </message>
    <message>
        <source>{pupil} got wrong:</source>
        <translation>{pupil} 的错题：</translation>
    </message>
    <message>
        <source>The pupil&apos;s answer</source>
        <translation>学生的答案</translation>
    </message>
    <message>
        <source>Correct the answer and press Enter, to have it judged again.</source>
        <translation>改正答案后按回车，可以重新判断。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半对</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错</translation>
    </message>
    <message numerus="yes">
        <source>Please judge %n answer(s) that Cal24 cannot read.</source>
        <translation>
            <numerusform>有 %n 个答案无法识别，请老师判断。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is…</source>
        <translation>这是…</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>加入班级</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不要这行</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a pupil&apos;s</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>卷别</translation>
    </message>
    <message>
        <source>Click to mark the pupil absent, or back again</source>
        <translation>点击记为缺考，再点取消</translation>
    </message>
    <message>
        <source>Click for the next version</source>
        <translation>点击切换卷别</translation>
    </message>
    <message>
        <source>Weak techniques</source>
        <translation>薄弱技巧</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>缺考</translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n marked</source>
        <translation>
            <numerusform>已批 {done} / %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>average {score:.1f}</source>
        <translation>平均 {score:.1f} 分</translation>
    </message>
    <message>
        <source>Question {number}: {share:.0%} got it right.</source>
        <translation>第 {number} 题，正确率 {share:.0%}。</translation>
    </message>
    <message>
        <source>The commonest wrong answer: {answer}</source>
        <translation>最常见的错误答案：{answer}</translation>
    </message>
    <message>
        <source>Score: {score} / {total}</source>
        <translation>得分：{score} / {total}</translation>
    </message>
    <message>
        <source>Every answer is right. Well done!</source>
        <translation>全部做对了，真棒！</translation>
    </message>
    <message>
        <source>Now try these:</source>
        <translation>再练一练：</translation>
    </message>
    <message>
        <source>({number})   {hand}</source>
        <comment>a question that was missed</comment>
        <translation>第 {number} 题：{hand}</translation>
    </message>
    <message>
        <source>{clues} One answer: {solution}</source>
        <translation>{clues} 参考答案：{solution}</translation>
    </message>
    <message>
        <source>These cards have no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>Half marks.</source>
        <translation>半对。</translation>
    </message>
    <message>
        <source>You wrote “{answer}”.</source>
        <translation>你写的是“{answer}”。</translation>
    </message>
    <message>
        <source>Nobody is marked yet, so there are no slips.</source>
        <translation>还没有批改，所以没有订正条。</translation>
    </message>
    <message>
        <source>For the teacher: answers to the hands to try</source>
        <translation>教师用：“再练一练”参考答案</translation>
    </message>
    <message>
        <source>Show the screen again</source>
        <translation>恢复显示</translation>
    </message>
    <message>
        <source>The 24 game. With no command, opens the window, and any file that is named.</source>
        <translation>算24点。不带命令时打开窗口；给出文件名，就在窗口里打开它。</translation>
    </message>
    <message>
        <source>How many sheets to make, with no hand repeated.</source>
        <translation>一次出几套，题目互不重复。</translation>
    </message>
    <message>
        <source>Columns count from 1. In --columns, write them like 2-5 or B,C,D,E.</source>
        <translation>列号从 1 数起。--columns 可以写成 2-5 或 B,C,D,E。</translation>
    </message>
    <message>
        <source>Two players buzz at one keyboard, or one plays the computer. Teams play on the projector.</source>
        <translation>两个人可以用一个键盘抢答，也可以一个人和电脑比。小组赛在大屏幕上进行。</translation>
    </message>
    <message>
        <source>In Solve, Many hands solves a whole list that you open, paste or drop. Present puts hands on a projector. Worksheets makes a paper with its key, as PDF or Word, and marks a class&apos;s answers.</source>
        <translation>在“求解”的“题库”里打开、粘贴或拖入一批题目，就能一次全部解出。“投屏”把题目放到大屏幕上。“练习卷”可以出卷并附答案（PDF 或 Word），还能批改全班的作答。</translation>
    </message>
    <message>
        <source>“{name}” has been moved or deleted.</source>
        <translation>“{name}”已被移走或删除。</translation>
    </message>
    <message>
        <source>No program on this computer opens “{name}”. It is in {folder}</source>
        <translation>这台电脑上没有能打开“{name}”的程序。文件在 {folder}</translation>
    </message>
    <message>
        <source>Teams on the projector</source>
        <translation>投屏小组赛</translation>
    </message>
    <message numerus="yes">
        <source>Solve as many as you can in two minutes. A hint costs %n second(s).</source>
        <translation>
            <numerusform>两分钟内，看你能做出几题。每次提示扣 %n 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best is %n solved.</source>
        <translation>
            <numerusform>你的最好成绩是 %n 题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new best! Before, it was %n.</source>
        <translation>
            <numerusform>新纪录！之前最好是 %n 题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>去练一练</translation>
    </message>
    <message>
        <source>Its solutions</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>All {total:,} hands of this deck.</source>
        <translation>这副牌的全部 {total:,} 道题。</translation>
    </message>
    <message>
        <source>Of this deck&apos;s {total:,} hands, the {count:,} that fit {game}.</source>
        <translation>这副牌共 {total:,} 道题，这里是适合“{game}”的 {count:,} 道。</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>单题</translation>
    </message>
    <message>
        <source>Many hands</source>
        <translation>题库</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Brackets for me</source>
        <translation>自动加括号</translation>
    </message>
    <message>
        <source>Works out each step as you click it. Starts again.</source>
        <translation>每点完一步就算出结果。切换后这道题会重来。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>A new way! {tally}</source>
        <translation>新的解法！{tally}</translation>
    </message>
    <message>
        <source>This lesson has another way.</source>
        <translation>这一课还有另一种算法。</translation>
    </message>
    <message>
        <source>Correct!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Correct! You needed only + and −.</source>
        <translation>答对了！只用加减就算出来了。</translation>
    </message>
    <message>
        <source>Correct! You found a pair: {step}.</source>
        <translation>答对了！你凑出了 {step}。</translation>
    </message>
    <message>
        <source>Correct! You multiplied to {value}, then topped up.</source>
        <translation>答对了！你先乘出 {value}，再把差的补上。</translation>
    </message>
    <message>
        <source>Correct! You went past to {value}, then took away.</source>
        <translation>答对了！你先乘出 {value}，再把多的减掉。</translation>
    </message>
    <message>
        <source>Correct! You went big, then divided: {step}.</source>
        <translation>答对了！你先算出大数再除：{step}。</translation>
    </message>
    <message>
        <source>Correct! You used a fraction: {value}.</source>
        <translation>答对了！你用到了分数 {value}。</translation>
    </message>
    <message>
        <source>Correct! You went beyond + − × ÷.</source>
        <translation>答对了！你用到了加减乘除以外的运算。</translation>
    </message>
    <message>
        <source>Undo a step, or start again.</source>
        <translation>撤销一步，或者重来。</translation>
    </message>
    <message>
        <source>Choose a sign, or close the bracket</source>
        <translation>选一个运算符号，或者点右括号</translation>
    </message>
    <message>
        <source>Press Enter to see what is wrong</source>
        <translation>按回车键，看看哪里不对</translation>
    </message>
    <message>
        <source>That cannot make {target}. Start again.</source>
        <translation>这样算不出 {target}，点“重来”吧。</translation>
    </message>
    <message>
        <source>Clicking</source>
        <translation>用鼠标点</translation>
    </message>
    <message>
        <source>Click a card, a sign and another card, and they become one card. Go on until only 24 is left. The line shows your expression as it grows. Turn off Brackets for me to place the brackets yourself.</source>
        <translation>点一张牌、一个运算符号、再点一张牌，它们就合成一张。一直算到只剩 24。算式会跟着写在下面。想自己加括号，就关掉“自动加括号”。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>用键盘输入</translation>
    </message>
    <message>
        <source>Type a whole expression, or steps such as 9-8=1, 1×8=8, 8×3=24. A right answer wins at once. Enter finishes a step, or says what is wrong.</source>
        <translation>可以输入综合算式，也可以分步写，如 9-8=1, 1×8=8, 8×3=24。答对立即过关。按回车键结束一步，或查看哪里不对。</translation>
    </message>
    <message>
        <source>Hint starts from what you have so far. It asks a question first, and then tells you a little more each time. After that, Show me plays the hand out, and it comes back later.</source>
        <translation>提示会顺着你已经算的往下讲：先问一个问题，再每次多告诉你一点。还不会就点“看答案”，这道题过几天会再出现。</translation>
    </message>
    <message>
        <source>Worth knowing:</source>
        <translation>记一记：</translation>
    </message>
    <message>
        <source>Make 24. Use each card once.</source>
        <translation>算出 24，每张牌用一次。</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>出练习卷</translation>
    </message>
    <message>
        <source>Play more</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Click the hardest one. You can change it later.</source>
        <translation>点你会算的最难的一个，以后还可以改。</translation>
    </message>
    <message>
        <source>Animate the cards and the wins</source>
        <translation>显示纸牌和答对时的动画</translation>
    </message>
    <message>
        <source>Your papers and marks could not be read. Another program may be using this file: {path}</source>
        <translation>读不出练习卷和成绩。可能有别的程序正在使用这个文件：{path}</translation>
    </message>
    <message>
        <source>The file of papers and marks was damaged. All that could be read is back, and the damaged file is kept: {path}</source>
        <translation>保存练习卷和成绩的文件损坏了。能读出来的内容都已恢复，损坏的文件另存在：{path}</translation>
    </message>
    <message>
        <source>This paper has marks, so its questions stay as they were printed. To change them, choose “Make a copy” under its name.</source>
        <translation>这份卷子已经批改过，题目不能再改。要改的话，点上方的卷名，先复制一份。</translation>
    </message>
    <message>
        <source>Day {number} has marks, so its questions stay as they were printed. Those of the other days can be swapped, edited and moved.</source>
        <translation>第 {number} 天已经批改过，题目不能再改。其他几天的题仍然可以换题、修改和移动。</translation>
    </message>
    <message>
        <source>Undone: {deed}</source>
        <translation>已撤销：{deed}</translation>
    </message>
    <message>
        <source>Redone: {deed}</source>
        <translation>已重做：{deed}</translation>
    </message>
    <message numerus="yes">
        <source>Deleted {name}, with the marks of %n pupil&apos;s paper(s).</source>
        <translation>
            <numerusform>删除了{name}，连同 %n 份成绩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added {name}.</source>
        <translation>新建了{name}。</translation>
    </message>
    <message>
        <source>Changed {name}.</source>
        <translation>修改了{name}。</translation>
    </message>
    <message numerus="yes">
        <source>Changed the points of {name}, so %n score(s) changed too.</source>
        <translation>
            <numerusform>修改了{name}的分值，%n 份成绩已重新计分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed to {name}.</source>
        <translation>改名为{name}。</translation>
    </message>
    <message>
        <source>Made {name}.</source>
        <translation>复制出了{name}。</translation>
    </message>
    <message>
        <source>Deleted {name}.</source>
        <translation>删除了{name}。</translation>
    </message>
    <message>
        <source>Changed the pupils of {name}.</source>
        <translation>修改了{name}的名单。</translation>
    </message>
    <message>
        <source>Marked {name}.</source>
        <translation>批改了{name}。</translation>
    </message>
    <message numerus="yes">
        <source>Took the marks of %n pupil(s) from {name}.</source>
        <translation>
            <numerusform>从{name}导入了 %n 名学生的成绩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared the marks of %n pupil(s) on {name}.</source>
        <translation>
            <numerusform>清除了{name}上 %n 名学生的成绩。</numerusform>
        </translation>
    </message>
    <message>
        <source>the pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>one with no name</source>
        <translation>未命名的一项</translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s), list(s), class(es) or mark(s)</source>
        <translation>
            <numerusform>%n 项练习卷、题单、班级或成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing: {what}.</source>
        <translation>丢失的内容：{what}。</translation>
    </message>
    <message>
        <source>Check that your latest work is there.</source>
        <translation>请检查最近的内容是否都在。</translation>
    </message>
    <message>
        <source>the marks of {pupil} on “{paper}”</source>
        <translation>{pupil} 在“{paper}”上的成绩</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name}（已转出）</translation>
    </message>
    <message>
        <source>Keep this list</source>
        <translation>保存名单</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>是新同学</translation>
    </message>
    <message>
        <source>The same child as</source>
        <translation>就是原来的…</translation>
    </message>
    <message>
        <source>Add a pupil</source>
        <translation>添加学生</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>已转出</translation>
    </message>
    <message>
        <source>Is in the class</source>
        <translation>仍在本班</translation>
    </message>
    <message>
        <source>Double-click a name or a number to change it, or paste the whole new list.</source>
        <translation>双击姓名或学号可以修改，也可以粘贴一份新名单。</translation>
    </message>
    <message>
        <source>Paste the names, or open the register. They stay on this computer.</source>
        <translation>粘贴名单，或者打开花名册文件。名单只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>转入</translation>
    </message>
    <message numerus="yes">
        <source>Leaves. Marks on %n paper(s) are kept</source>
        <translation>
            <numerusform>转出，%n 份卷子的成绩会保留</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>转出</translation>
    </message>
    <message>
        <source>Comes back, with their marks</source>
        <translation>转回本班，原来的成绩还在</translation>
    </message>
    <message>
        <source>The same child as {pupil}</source>
        <translation>就是原来的 {pupil}</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stay(s)</source>
        <translation>
            <numerusform>%n 人不变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n join(s)</source>
        <translation>
            <numerusform>%n 人转入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leave(s)</source>
        <translation>
            <numerusform>%n 人转出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to choose</source>
        <translation>
            <numerusform>%n 人待确认</numerusform>
        </translation>
    </message>
    <message>
        <source>{pupils}: {changes}</source>
        <translation>{pupils}：{changes}</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Keep these marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Marks for {paper}</source>
        <translation>导入成绩：{paper}</translation>
    </message>
    <message>
        <source>the row is empty</source>
        <translation>这一行是空的</translation>
    </message>
    <message>
        <source>Its names make a new class.</source>
        <translation>表里的姓名会建成一个新班级。</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>新增 %n 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>替换 %n 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n 人不变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) nobody</source>
        <translation>
            <numerusform>%n 行对不上</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch first: a card, a sign, then another card. Use each once to make 24.</source>
        <translation>先看一遍：一张牌、一个符号、再一张牌。每张牌用一次，算出 24。</translation>
    </message>
    <message>
        <source>A class list. The marks are given for its pupils, in its order.</source>
        <translation>班级名单。按名单中的学生及其顺序给出成绩。</translation>
    </message>
    <message>
        <source>These pupils share a number: {pupils}.</source>
        <translation>这些学生的学号重复：{pupils}。</translation>
    </message>
    <message>
        <source>Row {line} is left out: “{pupil}” matches no pupil for certain.</source>
        <translation>第 {line} 行未计入：无法确定“{pupil}”是哪名学生。</translation>
    </message>
    <message>
        <source>This file could not be read. Another program may be using it: {path}</source>
        <translation>读不出这个文件。可能有别的程序正在使用它：{path}</translation>
    </message>
    <message>
        <source>That is not a backup of Cal24, so nothing was changed.</source>
        <translation>这不是 Cal24 的备份，没有做任何改动。</translation>
    </message>
    <message>
        <source>That backup is damaged, so nothing was changed.</source>
        <translation>这个备份已损坏，没有做任何改动。</translation>
    </message>
    <message>
        <source>That backup is from a newer Cal24, so nothing was changed.</source>
        <translation>这个备份来自更新版本的 Cal24，没有做任何改动。</translation>
    </message>
    <message>
        <source>Cell {cell} has the date “{text}”. A spreadsheet makes a date of 1/2 or 1-3. Format the column as text, and type the cell again.</source>
        <translation>单元格 {cell} 里是日期“{text}”。电子表格会把 1/2 或 1-3 变成日期。请把这一列设为文本格式，再重新输入。</translation>
    </message>
    <message>
        <source>Backed up everything to “{name}”.</source>
        <translation>全部数据已备份到“{name}”。</translation>
    </message>
    <message>
        <source>Backed up to “{name}”, but for the work that is not kept yet.</source>
        <translation>已备份到“{name}”，但不包括还没保存的内容。</translation>
    </message>
    <message>
        <source>Cal24 backup</source>
        <translation>Cal24 备份</translation>
    </message>
    <message>
        <source>Replace all players, papers, classes and marks with those of “{name}”? What is here now is first backed up as {path}</source>
        <translation>要用“{name}”替换这里所有的玩家、练习卷、班级和成绩吗？现有的数据会先备份到 {path}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>从备份恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>已从备份恢复。</translation>
    </message>
    <message>
        <source>Some of your work is not saved. Closing would lose it.</source>
        <translation>还有内容没有保存，现在关闭会丢失。</translation>
    </message>
    <message>
        <source>A spreadsheet has made dates of these cells, so check their marks: {cells}.</source>
        <translation>这些单元格被电子表格变成了日期，请核对其得分：{cells}。</translation>
    </message>
    <message>
        <source>Numbers are from {numbers}, and names from {names}.</source>
        <translation>学号取自{numbers}，姓名取自{names}。</translation>
    </message>
    <message>
        <source>Names are from {names}.</source>
        <translation>姓名取自{names}。</translation>
    </message>
    <message>
        <source>A line is taken to have several pupils.</source>
        <translation>已按每行有多名学生读取。</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Passed over: {things}.</source>
        <translation>已略过：{things}。</translation>
    </message>
    <message>
        <source>Rows with no name, passed over: {count}.</source>
        <translation>已略过没有姓名的行：{count} 行。</translation>
    </message>
    <message>
        <source>Hidden rows, read all the same: {rows}.</source>
        <translation>隐藏的行也已读取：{rows}。</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}和{last}</translation>
    </message>
    <message>
        <source>The numbers are taken as the points for each question.</source>
        <translation>表中的数字按每题得分读取。</translation>
    </message>
    <message>
        <source>There are crosses and no ticks, so an empty cell is right.</source>
        <translation>表中只有叉、没有勾，所以空格算对。</translation>
    </message>
    <message>
        <source>A tick or a 1 earns all of a question&apos;s points.</source>
        <translation>打勾或填 1 的题得满分。</translation>
    </message>
    <message>
        <source>Among typed answers, a tick or a word such as “correct” earns no mark: {names}.</source>
        <translation>在填写算式的表中，打勾或写“正确”之类的字不得分：{names}。</translation>
    </message>
    <message>
        <source>Which child is it? Choose below.</source>
        <translation>有同名的，请在下方选择。</translation>
    </message>
    <message>
        <source>Joins. {name} had this number</source>
        <translation>转入，学号原是{name}的</translation>
    </message>
    <message>
        <source>Matches nobody, so it is left out</source>
        <translation>对不上任何学生，不导入</translation>
    </message>
    <message>
        <source>Replaces marks</source>
        <translation>替换原有成绩</translation>
    </message>
    <message>
        <source>New marks</source>
        <translation>新增成绩</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>成绩不变</translation>
    </message>
    <message>
        <source>The lesson so far</source>
        <translation>本课进度</translation>
    </message>
    <message>
        <source>Quiz: {number} of {count}</source>
        <translation>小测：第 {number} 题，共 {count} 题</translation>
    </message>
    <message>
        <source>Hands that fit me</source>
        <translation>适合我的题</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>第四名</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>第五名</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>第六名</translation>
    </message>
    <message>
        <source>The record to beat: a point in {seconds:.1f} s</source>
        <translation>最快纪录：{seconds:.1f} 秒得一分</translation>
    </message>
    <message>
        <source>Answer before the computer does, to win a point. The first to five wins.</source>
        <translation>比电脑先算出来就得一分，先得五分的获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Buzz with Z or M, and answer within %n second(s). A right answer wins a point, and a buzz without one costs a point. The first to five wins.</source>
        <translation>
            <numerusform>按 Z 或 M 抢答，并在 %n 秒内作答。答对得一分，抢到却没答对扣一分。先得五分的获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) today</source>
        <translation>
            <numerusform>今天得了 %n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>A new trick: {technique}.</source>
        <translation>学个新招：{technique}。</translation>
    </message>
    <message>
        <source>This hand has come back ({missed}). Can you do it now?</source>
        <translation>这道题又来了（{missed}）。这次能算出来吗？</translation>
    </message>
    <message>
        <source>Try the new trick: {technique}.</source>
        <translation>试试新招：{technique}。</translation>
    </message>
    <message>
        <source>The last hand is a harder one. Have a go!</source>
        <translation>最后一题有点难，挑战一下吧！</translation>
    </message>
    <message>
        <source>new: {technique}</source>
        <translation>新招：{technique}</translation>
    </message>
    <message>
        <source>a hard one</source>
        <translation>挑战题</translation>
    </message>
    <message>
        <source>a new trick learnt</source>
        <translation>学会了新招</translation>
    </message>
    <message>
        <source>A new trick learnt</source>
        <translation>学会了新招</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>上周</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>练习天数</translation>
    </message>
    <message>
        <source>Alone, or with a hint?</source>
        <translation>能独立完成，还是要提示？</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>接下来学什么</translation>
    </message>
    <message>
        <source>A hand that is missed will wait here until it comes back.</source>
        <translation>没做出来的题会放在这里，过几天再练。</translation>
    </message>
    <message>
        <source>{name}&apos;s progress</source>
        <translation>{name}的成绩</translation>
    </message>
    <message>
        <source>Each day of play will show here, with its stars.</source>
        <translation>每天练习得到的星星会显示在这里。</translation>
    </message>
    <message numerus="yes">
        <source>Played on %n of the last 7 days</source>
        <translation>
            <numerusform>最近 7 天练了 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in all</source>
        <translation>
            <numerusform>一共 %n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>还没学到</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>能独立完成</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>还在学</translation>
    </message>
    <message>
        <source>Too soon to tell</source>
        <translation>题数还不够</translation>
    </message>
    <message numerus="yes">
        <source>Of %n: {alone} alone, {helped} with hints</source>
        <translation>
            <numerusform>%n 题中：独立 {alone} 题，用提示 {helped} 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n hand(s) of a technique, this tells how it is going.</source>
        <translation>
            <numerusform>一种技巧做满 %n 题后，这里会显示掌握情况。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep playing. The hands grow harder, and a new trick comes when it is in reach.</source>
        <translation>继续练就好。题目会慢慢变难，时机到了就会教新招。</translation>
    </message>
    <message>
        <source>Play today&apos;s hands, and advice will show here.</source>
        <translation>做完今日练习，这里就会给出建议。</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>later</source>
        <translation>过几天</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Work on: {technique}. The daily hands will include it.</source>
        <translation>多练练：{technique}。每天的练习里会安排这类题。</translation>
    </message>
    <message>
        <source>More of: {technique}. The daily hands will include it.</source>
        <translation>再做几题：{technique}。每天的练习里会安排这类题。</translation>
    </message>
    <message>
        <source>A question can move only to a section with the same rules.</source>
        <translation>题目只能移到规则相同的大题里。</translation>
    </message>
    <message>
        <source>On a paper with versions, no question can move into or out of your own hands.</source>
        <translation>分卷的练习卷里，自备题所在的大题不能移入或移出题目。</translation>
    </message>
    <message>
        <source>A paper has at most {most} sections.</source>
        <translation>一份练习卷最多 {most} 道大题。</translation>
    </message>
    <message>
        <source>No pupil has marks there, so there is nothing to follow up.</source>
        <translation>还没有学生的成绩，无法出巩固卷。</translation>
    </message>
    <message>
        <source>{heading} (continued)</source>
        <translation>{heading}（续）</translation>
    </message>
    <message>
        <source>Overall (%)</source>
        <translation>总评（%）</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Pass (%)</source>
        <translation>及格率（%）</translation>
    </message>
    <message>
        <source>Excel (%)</source>
        <translation>优秀率（%）</translation>
    </message>
    <message>
        <source>Passing is {low}% of full marks, and excelling {high}%.</source>
        <translation>达到满分的 {low}% 为及格，{high}% 为优秀。</translation>
    </message>
    <message>
        <source>Overall is the mean share of full marks, over the papers that a pupil sat.</source>
        <translation>总评是该生所考各卷得分率的平均数。</translation>
    </message>
    <message>
        <source>“{name}” exists already. Replace it?</source>
        <translation>“{name}”已存在，要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Next lesson ›</source>
        <translation>下一课 ›</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>查看全文</translation>
    </message>
    <message>
        <source>Changed the paper.</source>
        <translation>已修改练习卷。</translation>
    </message>
    <message>
        <source>Started a new school year. The old one is kept as {name}.</source>
        <translation>已开始新学年。上一学年保存为{name}。</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>错题</translation>
    </message>
    <message>
        <source>Make a follow-up…</source>
        <translation>出巩固卷…</translation>
    </message>
    <message>
        <source>The term&apos;s scores…</source>
        <translation>成绩总表…</translation>
    </message>
    <message>
        <source>weak: {techniques}</source>
        <translation>薄弱：{techniques}</translation>
    </message>
    <message>
        <source>{name}: the term&apos;s scores</source>
        <translation>{name} 成绩总表</translation>
    </message>
    <message>
        <source>Papers and days</source>
        <translation>卷子和日期</translation>
    </message>
    <message>
        <source>The new paper leads with what was missed most in those that are ticked.</source>
        <translation>从勾选的卷子里出题，错得最多的题排在最前面。</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>出卷</translation>
    </message>
    <message>
        <source>Title, instructions and time…</source>
        <translation>标题、说明和限时…</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大字版</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>+ My own hands</source>
        <translation>添加自备题</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) with the key</source>
        <translation>
            <numerusform>连答案共 %n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>A Cal24 sheet, for a colleague…</source>
        <translation>Cal24 练习卷文件（发给同事）…</translation>
    </message>
    <message>
        <source>Present on the projector</source>
        <translation>投屏</translation>
    </message>
    <message>
        <source>The marks…</source>
        <translation>成绩和小题分…</translation>
    </message>
    <message>
        <source>A page for the class…</source>
        <translation>全班成绩单…</translation>
    </message>
    <message>
        <source>Slips for the pupils…</source>
        <translation>每个学生的错题条…</translation>
    </message>
    <message>
        <source>Find a name or a number</source>
        <translation>输入姓名或学号查找</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) match. Press ↓ for the next of them.</source>
        <translation>
            <numerusform>有 %n 名学生符合，按 ↓ 换下一名。</numerusform>
        </translation>
    </message>
    <message>
        <source>No pupil has that name or number.</source>
        <translation>没有这个姓名或学号的学生。</translation>
    </message>
    <message>
        <source>With ranks</source>
        <translation>显示名次</translation>
    </message>
    <message>
        <source>pass {share:.0%}</source>
        <translation>及格率 {share:.0%}</translation>
    </message>
    <message>
        <source>excel {share:.0%}</source>
        <translation>优秀率 {share:.0%}</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>第几天</translation>
    </message>
    <message>
        <source>New paper</source>
        <translation>新建练习卷</translation>
    </message>
    <message>
        <source>New paper…</source>
        <translation>新建练习卷…</translation>
    </message>
    <message>
        <source>New school year…</source>
        <translation>新学年…</translation>
    </message>
    <message>
        <source>{name} (until {month})</source>
        <translation>{name}（至 {month}）</translation>
    </message>
    <message>
        <source>The same pupils start with no marks, under this name. The old year stays in the menu as “{old}”.</source>
        <translation>学生名单不变，成绩从头记起，班级用下面的名称。上一学年仍在菜单里，名为“{old}”。</translation>
    </message>
    <message>
        <source>To move a question, drag it, or press Alt and ↑ or ↓.</source>
        <translation>拖动题目，或按 Alt 加 ↑、↓，可以调整顺序。</translation>
    </message>
    <message>
        <source>Click for its name, points and technique</source>
        <translation>点击设置名称、分值和技巧</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>正在看</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>My own hands</source>
        <translation>自备题</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>大题</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>不印分值</translation>
    </message>
    <message>
        <source>With none ticked, any is dealt.</source>
        <translation>都不勾选，就是不限技巧。</translation>
    </message>
    <message>
        <source>Remove this section</source>
        <translation>删除这道大题</translation>
    </message>
    <message>
        <source>The class&apos;s weak techniques, by the share right: {techniques}</source>
        <translation>全班的薄弱技巧及正确率：{techniques}</translation>
    </message>
    <message>
        <source>The class has no weak technique. Click a pupil to see their misses.</source>
        <translation>全班没有薄弱技巧。点击学生可查看错题。</translation>
    </message>
    <message>
        <source>The key alone…</source>
        <translation>只要答案…</translation>
    </message>
    <message>
        <source>The pupils&apos; pages and the key…</source>
        <translation>学生卷和答案…</translation>
    </message>
    <message>
        <source>The pupils&apos; pages alone…</source>
        <translation>只要学生卷…</translation>
    </message>
    <message>
        <source>Only {day}, with its key…</source>
        <translation>只要{day}，附答案…</translation>
    </message>
    <message>
        <source>Only {day}, with no key…</source>
        <translation>只要{day}，不附答案…</translation>
    </message>
    <message>
        <source>{name} (no key)</source>
        <translation>{name}（学生卷）</translation>
    </message>
    <message>
        <source>Weak techniques: {list}</source>
        <translation>薄弱技巧：{list}</translation>
    </message>
    <message>
        <source>Use a power in each answer. </source>
        <translation>每题都要用到乘方。</translation>
    </message>
    <message>
        <source>Easy to hard</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>A table of these marks could not be opened again: it may have {questions:,} questions and {answers:,} answers at most. Save them as JSON, text or PDF.</source>
        <translation>这份成绩存成表格后将无法再导入：表格最多 {questions:,} 道题、{answers:,} 个答案。请改存为 JSON、文本或 PDF。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>Read as {encoding}. If letters look wrong, save the file as UTF-8 or XLSX.</source>
        <translation>按 {encoding} 编码读取。如果出现乱码，请把文件另存为 UTF-8 或 XLSX 格式。</translation>
    </message>
    <message>
        <source>Hidden columns, not read: {columns}.</source>
        <translation>隐藏的列没有读取：{columns}。</translation>
    </message>
    <message>
        <source>Hidden columns, read all the same: {columns}.</source>
        <translation>隐藏的列也读取了：{columns}。</translation>
    </message>
    <message>
        <source>Hidden and struck-out text is not read.</source>
        <translation>隐藏的和带删除线的文字没有读取。</translation>
    </message>
    <message>
        <source>Any hidden rows and columns are read too: Cal24 cannot see which they are in an XLS file. To have them pointed out, save it as XLSX.</source>
        <translation>XLS 文件里看不出哪些行和列是隐藏的，所以全都读取了。想把它们标出来，请另存为 XLSX。</translation>
    </message>
    <message>
        <source>A worksheet is dealt at most {most:,} hands of five cards or more, and this one needs {count:,}. Ask for fewer questions, versions or sheets.</source>
        <translation>五张牌及以上的题，一份练习卷最多出 {most:,} 道，这份需要 {count:,} 道。请减少题数、卷数或天数。</translation>
    </message>
    <message>
        <source>Nothing that shows is a hand. What is hidden or struck out is not read.</source>
        <translation>看得见的内容里没有题目。隐藏的和带删除线的内容不会读取。</translation>
    </message>
    <message>
        <source>These cells are not ticks, so they are judged as answers: {cells}.</source>
        <translation>这些单元格不是对错符号，已当作学生的答案来判：{cells}。</translation>
    </message>
    <message numerus="yes">
        <source>That is {found} of %n way(s).</source>
        <translation>
            <numerusform>已找到 {found} 种解法，一共有 %n 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new trick: {technique}. The daily hands will include it.</source>
        <translation>新技巧：{technique}。每天的练习里会出这类题。</translation>
    </message>
    <message>
        <source>It is the same solution in another order: {solution}</source>
        <translation>这是同一种解法，只是换了顺序：{solution}</translation>
    </message>
    <message>
        <source>The questions were dealt again, without the changes to them.</source>
        <translation>已重新出题，之前的修改没有保留。</translation>
    </message>
</context>
</TS>
