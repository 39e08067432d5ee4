#pragma once

#include "base/error.h"

#include <QObject>
#include <QThreadPool>

namespace pb {

/// Runs tasks in order on one worker thread, and hands their results to the UI thread. No
/// exception reaches the event loop, and no callback outlives this object.
class Background : public QObject {
public:
    Background() { m_pool.setMaxThreadCount(1); }
    ~Background() override {
        m_pool.clear();
        m_pool.waitForDone();
    }

    template <typename Task, typename OnResult>
    void run(const Task& task, const OnResult& onResult,
             const std::function<void(const std::vector<Problem>&)>& onFailure) {
        m_pool.start([=, this] {
            const auto fail = [&](const std::vector<Problem>& problems) {
                QMetaObject::invokeMethod(this, [=] { onFailure(problems); });
            };
            try {
                QMetaObject::invokeMethod(this, [onResult, result = task()] { onResult(result); });
            } catch (const InputError& error) {
                fail(error.problems());
            } catch (const std::exception& error) {
                fail({{describe(error)}});
            }
        });
    }

private:
    QThreadPool m_pool;
};

} // namespace pb
