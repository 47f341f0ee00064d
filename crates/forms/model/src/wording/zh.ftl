### What Formgate says to a respondent, in Chinese.
### answers.rs and pages.rs declare each message and its variables.

## What an answer must be

answer-required = 此题必须回答
answer-must-agree = 请勾选此项以继续
answer-every-row = 请回答每一行
answer-no-such-field = 表单中没有此字段
answer-not-a-row = { $given } 不是其中的一行
answer-not-an-option = { $given } 不在选项中
answer-one-option = 请选择一项
answer-one-a-row = 每行请选择一项
answer-fewest-ticks = 请至少选择 { $count } 项
answer-most-ticks = 最多选择 { $count } 项
answer-text = 请输入文字
answer-shortest = 请至少输入 { $count } 个字符
answer-longest = 最多输入 { $count } 个字符
answer-email = 请输入电子邮箱，例如 name@example.com
answer-phone = 请输入 5 至 15 位的电话号码
answer-url = 请输入网址，例如 example.com
answer-number = 请输入数字，例如 42 或 1.5
answer-too-many-digits = 最多输入 15 位数字
answer-two-numbers = { $given } 可能表示 { $whole } 或 { $decimal }，请输入其中之一
answer-lowest = 请输入不小于 { $min } 的数
answer-highest = 请输入不大于 { $max } 的数
answer-date = 请按年-月-日输入有效日期，例如 { $example }
answer-time = 请输入时间，例如 14:30
answer-earliest = 不得早于 { $min }
answer-latest = 不得晚于 { $max }
answer-taken = 此内容已在另一份回复中使用
answer-option-full = { $label } 名额已满

## The fixed wording of pages

page-marked-required = 标有 * 的问题必须回答。
page-choose = 请选择…
page-no-answer = 不作答
page-other = 其他
page-which-other = 请说明
page-not-likely = 完全不可能
page-very-likely = 非常可能
page-seats-left = 剩余 { $count } 个名额
page-no-seats = 已满
page-number = 第 { $page } 页，共 { $total } 页
page-next = 下一页
page-back = 上一页
page-submit = 提交
page-more-questions = 根据您的回答，本页新增了内容
page-no-more-questions = 没有更多问题了。提交后您的回复才会保存。
page-error = 错误：
page-not-saved-yet = 您的回复尚未保存
page-send-again = 请检查答案后重新提交
page-try-later = 请稍后重试
page-leave-empty = 请勿填写此项
page-has-password = 此表单设有密码
page-sign-in = 请登录后填写此表单
page-not-let-in = 请输入正确的密码以继续
page-answers-kept = 您的答案已保留，稍后即可提交。
page-email = 电子邮箱
page-password = 密码
page-continue = 继续
page-thanks = 谢谢
page-saved = 您的回复已保存。
page-another = 再填写一份
page-answered = 您已经填写过了
page-one-each = 此表单每人限填一次，您的回复已收到。
page-closed = 此表单已关闭
page-full = 此表单名额已满
page-not-open-yet = 此表单尚未开放
page-opens = 开放时间：{ $time }。
page-closes = 截止时间：{ $time }。
page-not-taking = 目前不接受回复。
page-not-saved = 您的回复未保存。返回上一页可查看已填内容。
page-important = 重要提示
page-out-of = { $score } 分（满分 { $max } 分）
page-not-scored = 作答题数不足，无法计分。
page-lower-is-better = 分数越低越好。
page-higher-is-better = 分数越高越好。
page-your-score = 您的得分
page-right = 正确
page-wrong = 错误
page-right-answer = 正确答案：{ $answer }
