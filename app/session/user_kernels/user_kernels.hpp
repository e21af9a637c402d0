#pragma once

#include "app/session/pipeline/pipeline_editor.hpp"
#include "app/session/user_kernels/kernel_library.hpp"
#include "app/session/user_kernels/typed_texts.hpp"
#include "app/session/user_kernels/watched_files.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

namespace gridlens {

/// The user's kernels among a pipeline's steps: their files, what has been typed but not run, and which texts
/// the user has agreed to run. No agreement is ever stored, so no file can bring one along.
///
/// A step that names only a file runs that file's current text. A step that holds a text runs that instead.
class UserKernels : public QObject {
    Q_OBJECT

public:
    /// The built-in step that "Edit a copy" replaced, and the kernel that it made.
    struct Original {
        Step step;
        std::string text;
    };
    /// What the Check button found in a text.
    struct Findings {
        std::string text;
        Step step; ///< the checked step, as resolved() gave it
        std::optional<ImageShape> input;
        std::vector<SourceProblem> problems;
    };

    explicit UserKernels(PipelineEditor& editor);
    /// Backs up the unsaved kernels.
    ~UserKernels() override;

    /// The steps as the device gets them. A kernel that may not run is blocked: it loses its text and file.
    std::vector<Step> admitted(std::vector<Step> steps) const;
    /// Why the first blocked kernel among `steps` may not run; nothing if none is blocked.
    std::optional<Error> obstacle(const std::vector<Step>& steps) const;
    bool awaitsConsent(const Step& step) const;
    /// The step with its kernel's text, its values fitted to that text's sliders, and its headers if it may
    /// run.
    Step resolved(Step step) const;

    /// The name of the kernel's file, without its folder.
    static std::string nameOf(const Step& step);
    static std::string pathOf(const Step& step);
    /// The kernel's text as it runs, or would once agreed to.
    std::string runningTextOf(const Step& step) const;
    /// The kernel's text in the editor: runningTextOf(), or what has been typed since.
    std::string typedTextOf(const Step& step) const;
    /// The text in the kernel's file; null unless the step names a file that can be read.
    const std::string* fileTextOf(const Step& step) const;
    bool isUnsaved(const Step& step) const;
    /// Whether the kernel's file has changed outside the editor, and the editor's text differs from it.
    bool hasConflict(const Step& step) const;
    /// Whether saving to the step's file would overwrite only what the user has seen.
    bool maySaveInPlace(const Step& step) const;
    /// Whether the kernel's file has bytes that are not text, so that it must never be saved over.
    bool lostBytes(const Step& step) const;
    const Original* originalOf(const Step& step) const;
    /// The pipeline with the editor's texts, for saving.
    Pipeline asTyped() const;
    /// PipelineEditor::hasUnsavedWork(), counting unsaved kernel texts too.
    bool hasUnsavedWork() const;
    const Findings& findings() const { return findings_; }

    /// Agrees to run the kernels of `steps`. It is for steps that the user has typed on the command line.
    void agreeTo(const std::vector<Step>& steps);
    /// Agrees to run a lesson's kernels. The lesson's file keeps them, so they need no saving.
    void agreeToLesson(const std::vector<Step>& kernels);
    /// Whether the editor's text of the step is a lesson's kernel, unchanged.
    bool isOfLesson(const Step& step) const { return ofLessons_.contains(typedTextOf(step)); }

    // The functions from type() to revert() change the selected step.
    void type(const std::string& text);
    /// Makes the editor's text the one that runs. This counts as the user's agreement.
    void run();
    /// Calls run() if something has been typed over a text that the user has agreed to.
    void runIfTyped();
    /// Puts a kernel in the selected step's place. It does not run until agreed to, unless it is an example.
    void show(const std::string& name, const std::string& text, Values values = {});
    /// Replaces the built-in step with copyAsUserKernel() of `resolved`, which is that step as it runs.
    void editCopy(const Step& resolved, const ImageShape& input, const DeviceInfo& device);
    /// Puts a step before the selected one that converts its input to the format that its kernel expects.
    void convertInput(const PixelFormat& format);
    /// The format that the selected step's kernel expects, if `input` has another.
    std::optional<PixelFormat> formatWanted(const ImageShape& input) const;
    /// Runs a kernel file that the user has chosen, now and whenever it changes. Throws a file error.
    void open(const std::string& path);
    /// Returns to the text in the kernel's file. The edits go into a backup.
    void revert();

    /// Notes that `text`, the editor's text of `step`, has been written to `path`.
    void markSaved(const Step& step, const std::string& text, const std::string& path);
    void setFindings(const Findings& findings);
    void backUpUnsaved() const;

Q_SIGNALS:
    /// Something about the kernels has changed that PipelineEditor::changed() does not report.
    void changed();
    /// The selected step's kernel should be brought into view.
    void wanted();
    void reloaded(const QString& name);
    /// An unsaved kernel has left the steps, and has been backed up.
    void backedUp(const QString& name);

private:
    void followSteps();
    void followHeaders();
    void followFile(const std::string& path, const std::string& before);
    void revealWaitingKernel();
    void put(Step step, bool keepsGroup = true);
    /// Whether another step than the selected one has the same file and text.
    bool hasTwin() const;
    void amend(const Pipeline& pipeline, const QString& editName);
    std::string freeName(const std::string& name) const;
    /// The kernels' names for all unsaved texts, keyed by text.
    std::map<std::string, std::string> unsavedTexts() const;

    PipelineEditor& editor_;
    WatchedFiles files_;
    WatchedFiles headers_;
    TypedTexts typed_;
    std::set<std::string> agreedTexts_;
    std::set<std::string> agreedFiles_;          ///< files whose changes run without asking again
    std::set<std::string> shipped_;              ///< the examples and unedited copies, which need no saving
    std::set<std::string> ofLessons_;            ///< the texts of the lessons' kernels
    std::map<std::string, std::string> seen_;    ///< each file's text, as the editor last showed it
    std::map<std::string, std::string> unsaved_; ///< unsavedTexts() at the last change
    std::map<std::string, Original> originals_;  ///< keyed by the copy's name or path
    std::string revealed_; ///< the text awaiting agreement that was last brought into view
    Findings findings_;
};

} // namespace gridlens
